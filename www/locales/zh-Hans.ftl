### Simplified Chinese. A Latin letter, a number or a star is set off by a space.

## The page

title =不堵啦：汽车华容道求解
app-name = 不堵啦
tagline = 滑块玩具解不开？看看最短的走法。
home = 首页
draw = 自己画
half-drawn = 还没有求解
choose-toy = 选择玩具
other-toys = 其他玩具
ways-in = 拍下玩具，或者照着画，也可以直接闯关
camera = 拍照识别
close = 关闭
settings = 设置
puzzles = 题库
board = 棋盘
more = 更多
turn = 转棋盘
undo = 撤销
clear = 清空
hint = 提示
solve = 求解
cancel = 取消
edit = 编辑
back = 上一步
next = 下一步
home-screen-add = 添加到主屏幕
install-offer = 放到主屏幕上，就能像应用一样打开，题目和进度都在。
safari-offer =
    一周不来，Safari 就会清掉题目。想留住的话：
    1. 保存备份
    2. 点 Safari 的“共享”，再点“添加到主屏幕”
    3. 从主屏幕打开，点“恢复备份”
licences = 许可证

## Parts of sentences

place = 第 { $row } 行第 { $column } 列
cell-alone = { $cell }
direction =
    { $direction ->
        [up] 向上
        [right] 向右
        [down] 向下
       *[left] 向左
    }
side =
    { $side ->
        [up] 最上边
        [right] 最右边
        [down] 最下边
       *[left] 最左边
    }
colour-name =
    { $colour ->
        [red] 红色
        [orange] 橙色
        [yellow] 黄色
        [light-green] 浅绿色
        [green] 绿色
        [olive] 橄榄色
        [teal] 青色
        [sky-blue] 天蓝色
        [blue] 蓝色
        [purple] 紫色
        [pink] 粉色
        [brown] 棕色
        [beige] 米色
        [grey] 灰色
        [white] 白色
       *[black] 黑色
    }
moves = { $amount } 步
cells = { $amount } 格
list = { $first }、{ $rest }
list-end = { $first }、{ $last }
sentences = { $first }{ $rest }
digit-groups = { $first },{ $rest }

## Names of pieces

noun =
    { $kind ->
        [car] 小车
        [truck] 卡车
        [wall] 墙
        [soldier] 兵
        [general] 大将
        [tile] 小块
       *[piece] 棋子
    }
piece-coloured = { $colour }{ $noun }
piece-any = { $noun }
piece-one =
    { $kind ->
        [car] 一辆
        [truck] 一辆
        [general] 一位
       *[piece] 一个
    }{ $noun }
piece-starred = ★ { $noun }
this =
    { $kind ->
        [car] 这辆
        [truck] 这辆
        [wall] 这堵
        [general] 这位
       *[piece] 这个
    }
piece-outlined = { $this }{ $noun }
piece-outlined-coloured = { $this }{ $colour }{ $noun }
piece-numbered = 标着 { $number } 的{ $noun }
piece-at = { $cell }的{ $piece }
piece-lettered = { $noun } { $label }
piece-alone = { $piece }
cell-taken = { $cell }：{ $piece }
cell-empty = { $cell }：空
cell-in-goal = { $content }，是{ $piece }的终点

## The editor

place-piece = 现在点一下棋盘上要放的位置
choose-target = 哪辆车要开出去？点一下它
place-walls = 现在点一下每个有墙的格子
add-walls = 放墙
move-exit = 移动出口
place-exit = 现在点一下边框上出口的位置
place-parking = 请点一下多出的那一格所在的圆点
add-parking = 在角上加一个停放格
remove-parking = 去掉停放格
drag-goal = 把棋子拖到它最终要到的位置
place-goal = 再点一下它最终要到的位置
adjust-goals = 拖动终点可调整；拖动别的棋子可再加一个
grow-piece = 点它旁边的空格，可以把它加大
join-or-split-advice = 点两块之间的缝就合并；点一块里的格线就拆开
join-or-split = 合并/拆开
set-goal = 设终点
drop-goal = 取消终点
walls = 墙
lanes = 长条棋子只能顺着长边走
other-size-or-shape = 别的大小或形状：改用任意滑块
other-shape = 华容道没有这种形状的棋子。
use-blocks = 改用任意滑块
draw-as-blocks = 按任意滑块画
your-photo = 你的照片
rotate = 换横竖
colour = 颜色
make-target = 设为目标
delete = 删除
guess-again = 换个猜法
size = 大小
rows = 行数
columns = 列数
gaps = 空位
fewer-rows = 减少行数
more-rows = 增加行数
fewer-columns = 减少列数
more-columns = 增加列数
fewer-gaps = 减少空位
more-gaps = 增加空位
no-room = 这里放不下。
lost-piece = 已删除一个棋子。
lost-cut-off = 有 { $pieces } 个棋子放不下，已去掉。
lost-everything = 棋盘已清空。
lost-arrangement = 卡片已重新摆放。
new-target = ★ 换到了另一辆车上。
exit-moved = 出口换了位置。
goal-moved = 有个目标位置跟着移动了。
goal-dropped = 有个目标位置放不下，已去掉。
empty-board = 棋盘还是空的。请先照着玩具把棋子摆上去。
doubtful = 带 ? 的地方看不太清。不对就改；没错就点它确认。
dismiss = 知道了

## What is wrong with a board

fault-size = 棋盘有 { $rows } 行 { $columns } 列，但{ $rule }。
fault-shape = { $cell }的 { $label } 占了 { $height }×{ $width } 格，但{ $rule }。
fault-off-board = { $cell }的车超出了棋盘。
fault-overlap = { $later } 和 { $earlier } 在{ $cell }重叠。
fault-no-target = 没有目标车：既没有 X，也没有 A。
fault-target-out-of-lane = { $cell }的目标车 { $label } 没有对准出口。
fault-no-big-piece = 没有 2×2 的曹操。
fault-second-big-piece = { $cell }有第二个 2×2 的棋子。
fault-missing-card = 没有标为 { $card } 的卡片。
fault-card-twice = 有两张卡片都标为 { $card }：{ $first }和{ $second }。
fault-no-gap = 没有空位，卡片动不了；请用点号表示空位。
fault-in-parts = { $label } 分成了不相连的两块：{ $first }和{ $second }。如果是颜色重复的小方块，请在文本里加一行“singles: yes”。
fault-too-many-pieces = 棋盘上有 { $pieces } 个棋子，最多只能有 { $most } 个。
fault-no-goal = 缺少终点：请加上“goal:”，后面写出只含目标棋子的各行。
fault-number-twice = { $number } 出现了两次：{ $first }和{ $second }。
fault-number-twice-and-missing = { $number } 出现了两次：{ $first }和{ $second }，却少了 { $missing }。
fault-stray-number = { $cell }的 { $label } 不在 1 到 { $highest } 之内。
fault-missing-number = 少了数字 { $number }。
mend-no-target = 哪辆车要开出去？请点一下它，再点“设为目标”。
mend-target-out-of-lane = ★ 车没有对准出口。请点一下边框上出口的位置，或者点另一辆车，再点“设为目标”。
mend-no-big-piece = 还没有曹操。请斜着划过四个空格，把他放上去。
mend-no-gap = 没有空位。请在“更多”里加一个。
mend-no-goal = 哪个棋子要到哪里？请先设一个终点。
mend-number = { $fault }点一下错的那块就能改好。

## Searching

searching = 正在搜索… 已试过 { $myriads } 万种局面
limit = 这道题太大，在这里搜索不完。它仍然可能有解。
unprovable = 内存不够，无法证明最短。这是找到的最短解法。
stranded = 无解：即使棋盘上没有别的棋子，标出的棋子也到不了终点。请检查终点、墙和走法。
stranded-on-goal = 无解：标出的棋子永远让不开终点。请检查这个棋子、终点和墙。
unsolvable = 无解。多半是哪里画错了，请对照玩具逐个检查。
guess-redraw = 无解。{ $piece }其实是虚线画的那样吗？
guess-remove = 无解。{ $piece }是不是多画了？
guess-exit = 无解。出口其实在虚线箭头那里吗？
guess-target = 无解。其实是{ $piece }要从虚线箭头那里出去吗？
repair-redraw = 照虚线改
repair-remove = 删掉它
repair-exit = 移动出口
repair-target = 把 ★ 给它

## The player

play = 闯关
auto = 自动播放
pause = 暂停
slower = 慢一点
faster = 快一点
hints = 自己试
all-steps = 看答案
help = 显示多少
steps = 全部步骤
hidden-step = 轮到你了
read-aloud = 朗读步骤
count = 按什么算最短
count-moves = 步数最少
count-cells = 格数最少
way = 解法
shortest = 最短解法
row-by-row = 一排一排来
not-proven = 未证明是最短解
prove = 继续找最短解
pace = 每步 { $seconds } 秒
moves-left = 还剩 { $amount } 步
cells-left = 还剩 { $amount } 格
step-number = 第 { $number } 步
game-stop = { $game }，第 { $moves } 步
leg = { $direction }移 { $cells } 格
short-leg = { $direction }移
legs = { $first }，再{ $rest }
step = 把{ $piece }{ $way }
numbered-step = { $number }. { $step }（{ $cell }）
numbered-step-labelled = { $number }. { $step }（{ $label }，{ $cell }）
makes-room = 给{ $piece }让路
makes-room-later = 稍后{ $piece }要从这里过
wait = 正在找接下来的走法…
detour = 这一步和提示不同，还剩 { $left }。
solved-in = 一共 { $length }
solved-unproven = 一共 { $length }，也许还有更短的
fewest-possible = { $length }，不可能更少了
not-fewest = 用了 { $length }，最少是 { $best }
scan-another = 再扫一题
draw-another = 再画一题
chart-title = 为什么最少是 { $length }
chart-most = { $most } 种局面
chart-start = 开始
chart-explanation = 每根柱子是离开始又远一步的所有局面。最后一根之前共有 { $nearer } 种局面，没有一种是解开的，所以没有更短的走法。折线就是找到的那条路。
resumable = 上次没走完：{ $counter }。
resume = 继续
go-to = 另一局：{ $counter }
other-stops = 其他进度
which-stop = 从哪里继续？
chapter-side = 把{ $piece }挪到{ $side }
chapter-past = 让{ $piece }绕过{ $target }
chapter-home = 让{ $pieces }归位
chapter-several-home = 让 { $amount } 块归位
chapter-line = 排好{ $line }
chapter-left = 第 { $number } 段（共 { $chapters } 段），还要 { $left }：

## Hints

to-go = 还剩 { $left }
slide-or-hint = 在屏幕上试着走一步，或者点下面的“提示”
ask = 谁挡住了{ $piece }？
ask-by-place = 谁挡住了{ $piece }？
ask-again = 谁挡住了它？
first-get = 小目标：把{ $piece }移到圆点那里
first-get-straight = 小目标：把{ $piece }{ $direction }移到圆点那里
blocks = 它挡住了{ $piece }
can-be-solved = 有解，需要 { $left }
takes-row-by-row = 一排一排来，需要 { $left }
move-piece = 移动{ $piece }
hint-again = 再点“提示”，看看移到哪里

## New puzzles

new-puzzle = 新题目
path = 关卡
puzzle-number = 第 { $number } 关
card = 题卡
next-puzzle = 下一题
again = 再玩一次
restart = 重来
mute = 静音
on-my-toy = 用玩具
for-parents = 家长
show-solution = 看完整解法
back-to-game = 回去接着玩
garage = 车库
prize =
    { $prize ->
        [taxi] 出租车
        [police-car] 警车
        [tractor] 拖拉机
        [ice-cream-van] 冰淇淋车
        [fire-engine] 消防车
        [speedboat] 快艇
        [jeep] 越野车
        [ladybird] 瓢虫车
        [ambulance] 救护车
        [snowplough] 铲雪车
        [racing-car] 赛车
       *[rocket] 火箭
    }
own-car = 玩具里的车
drive-it = 开这辆
new-vehicle = 车库添新车啦！
puzzles-to-prize = 再过 { $puzzles } 关
next-scenery = 下一站：{ $scenery }
scenery =
    { $scenery ->
        [farm] 农场
        [harbour] 海港
        [desert] 沙漠
        [snow] 雪山
        [moon] 月球
        [red-cliffs] 赤壁
        [wulin] 乌林
        [gourd-valley] 葫芦口
        [marsh] 云梦泽
        [huarong] 华容道
        [jiangling] 江陵
       *[street] 小街
    }
players = 玩家
who-plays = 谁来玩？
players-advice = 每个孩子选一个头像。去掉的头像，星星还会留着。
child =
    { $child ->
        [panda] 熊猫
        [rabbit] 兔子
        [frog] 青蛙
        [cat] 小猫
        [bear] 小熊
       *[fox] 狐狸
    }
needs-more = 用你的玩具摆，还差 { $pieces }
more-vehicles =
    { $count } 辆{ $kind ->
        [truck] 卡车
       *[car] 小车
    }
card-box = 题卡盒
card-number = 题卡 { $number }
add-to-card-box = 给题卡编号
number = 编号
which-card = 这是第几张题卡？
no-number = 不编号
mark-not-done = 还没做
mark-shown = 看了解法
mark-with-hints = 用了提示
mark-alone = 自己做的
mended = 改好了，抄错的那份已收起。
stars = { $stars } 颗星
harder = 难一点
level = 难度
my-box = 我的车盒
not-yours = 和你的不一样？点这里改
print-cards = 打印题卡
how-many = 张数
fewer-cards = 少一张
more-cards = 多一张
easiest-level = 最低难度
hardest-level = 最高难度
make-cards = 生成题卡
scan-for-hints = 扫码看提示
print = 打印
other-cards = 换一批
solutions = 答案
print-advice = 每页 A4 纸六张题卡，由易到难，答案附在后面。
no-printer = 这个应用里不能打印。请点右上角的 ⋯，选“在浏览器打开”，再到那里生成题卡。
done = 完成
cars = 小车
trucks = 卡车
fewer-cars = 减少小车
more-cars = 增加小车
fewer-trucks = 减少卡车
more-trucks = 增加卡车
box-advice = 点一辆车可以改颜色。也可以照着这些来填：
box-changed = 车盒已改动。
box-from-photo = 照片
box-from-board = 当前棋盘
common-box = 常见套装
photo-of-box = 请先把所有的小车和卡车都摆上棋盘。
use-pieces = 就是这些车
level-number = { $level } 级难度
start-level = 出一道 { $level } 级题
range = { $least } 到 { $most } 步
open-range = 至少 { $least } 步
box-too-small = 车盒里的车不够出 { $wanted } 级的题，最难只能出到 { $hardest } 级。
board-too-small = 这个大小出不了 { $wanted } 级的题，最难只能出到 { $hardest } 级。
box-too-small-for-any = 车盒里的车太少，出不了题。请再加一辆。
set-up = 照这样摆好玩具

## Links, recent boards and storage

share = 分享
share-link = 发送链接
show-code = 显示二维码
code-title = 用另一部手机扫一扫
print-board = 打印这道题
shares-the-start = 发出去的是题目开始时的样子，不含已经走的步。
link-has-no-faces = 链接只包含题目，棋子的图案只留在这台设备上。
examples = 经典
recent = 我的
no-recent = 你画过、扫过、解过的棋盘都会保存在这里。
rename = 起名
tap-to-name = 点一个棋盘给它起名。
name-title = 给棋盘起个名字
paste = 粘贴或打开
copy-board = 复制棋盘文本
copy-steps = 复制步骤文本
language = 语言
draw-own = 自己摆
older = 更早的棋盘
deleted = 已删除
tap-to-delete = 点一个棋盘即可删除。
puzzle-text = 棋盘文本
paste-here = 把棋盘粘贴到这里，例如
    { "..B..." }
    AAB...
open-file = 打开文件
file-unreadable = 打不开这个文件。
file-empty = 这个文件是空的。
file-not-text = 这不是文本文件。图片请用“扫一扫”打开。
use-layout = 使用这个布局
copy-by-hand = 长按复制
copy = 复制
replaced = 这是链接里的棋盘。你原来的棋盘保存在“题库”里。
put-away = 上一个棋盘已存入“题库”。
restore = 换回来
other-looks = 保留了你原来的颜色和名字。
use-new-looks = 改用新的
has-twin = 这道题你已经存过。
has-named-twin = 这道题已存为“{ $name }”。
open-twin = 打开它
deleted-elsewhere = 那个棋盘已在另一个标签页里删除。
damaged-link = 这个链接已损坏或不完整，请让对方重新发送。
newer-link = 这个链接需要新版“不堵啦”。请联网，关闭本页后重新打开链接。
short-link = 这个链接好像不完整：棋盘只有 { $rows } 行。请核对，或让对方重发。
unreadable-link = 这个链接已损坏。{ $cause }
link-copied = 链接已复制，粘贴到聊天里即可。
text-copied = 已复制。
storage-damaged = 有些保存的数据读不出来，已经留了一份副本。
storage-newer = 你的棋盘是新版“不堵啦”保存的，我们没有动它；这里的改动不会保存。
storage-failed = 这个浏览器无法保存，不过网址里仍然记着你的棋盘。
storage-full = 存储空间满了，新的改动没有保存。请到首页的“题库”里删掉一些棋盘。
faces-not-saved = 这里存不下棋子的图案，页面关闭后就没有了。备份可以保留它们。
faces-missing = 这台设备上找不到这个棋盘的图案。请恢复备份，或重新扫描玩具。
save-backup = 保存备份
restore-backup = 恢复备份
backup-saved = 备份已生成。请收好文件，用“设置”里的“恢复备份”打开。
backup-impossible = 这个应用里的浏览器不能保存文件。想留住棋盘，请打开它，点“分享”，把链接发给自己。
backup-restored = 已恢复，“题库”里多了 { $added } 个棋盘。
backup-partly-restored = 备份有一部分损坏了，其余的已恢复，“题库”里多了 { $added } 个棋盘。
backup-unsaved = 备份已打开，但这个浏览器存不下。请留好文件，并在“题库”里删除一些棋盘。
backup-lacks-faces = 有些图案已损坏或存不下，请留好文件。“题库”里新增棋盘：{ $added } 个。
backup-has-deleted = 另有 { $boards } 个你已在这里删除，没有恢复。
bring-back = 一起恢复
not-a-backup = 这个文件已损坏，或者不是“不堵啦”的备份。没有做任何改动。
newer-backup = 这是新版“不堵啦”的备份。请联网刷新页面后再试。没有做任何改动。
starts-empty = Safari 里有题目？在那边的“设置”里保存备份，再到这里恢复。
may-sleep = 屏幕老是变黑？到手机“设置”的“显示与亮度”里，把“自动锁定”调长。
no-text-reader = 读取文本的功能没能加载。请检查网络后再试。
no-worker = 求解功能没能加载。请检查网络后再试。
no-words = 这种语言没能加载。请检查网络后再试。

## Pictures

photo = 核对照片
take-photo = 拍照
choose-photo = 从相册选
other-photo = 重拍一张
other-picture = 换一张图片
photo-aim = 从正上方拍
photo-what = 拍下整个棋盘。能识别 6×6 汽车、华容道、木块滑块，以及数字或图案拼图。
photo-loading = 正在下载识别功能…
photo-reading = 正在识别照片…
photo-correct-target = ★ 车或出口不对？点正确的车或边框。
photo-correct-exit = 出口不对？点边框上正确的位置。
photo-correct-gap = 空格不对就点一下空格；大小不对就点下面。
photo-which-gap = 哪一格是空格？请点一下。
photo-correct-blocks = 大小不对就点下面。下一步可以合并或拆开棋子。
read-as-picture = 这是图案拼图
picture-rows = { $amount } 行
picture-columns = { $amount } 列
photo-correct-later = 请核对数字。下一步可以互换任意两块。
photo-compare = 请看看玩具现在是不是这样。
photo-doubtful = 请核对带 ? 的地方，没错就点它。
photo-steep = 照片太斜，可能有遮挡；从正上方拍更准。
photo-no-board = 那张图里没有找到棋盘。
photo-no-pieces = 那个棋盘上好像没有棋子。
photo-other-toy = 这好像是别的尺寸或玩具。汽车只能识别 6×6 的。
photo-place-handles = 可以把四个圆点拖到格子区的四角，或者自己画。
photo-kept = 这里仍是上一张。
photo-too-large = 图片太大了：上限是 40 MB、1.2 亿像素。
photo-not-an-image = 这个文件不是浏览器能打开的图片，或者已经损坏。
photo-heic = 这个浏览器打不开 HEIC 图片。请给它截个屏，再选那张截图；或者在这里重新拍一张。
photo-no-reader = 识别功能没能加载。请检查网络后再试。
draw-by-hand = 自己画
photo-layout = 识别出的布局
top-left-corner = 左上角
top-right-corner = 右上角
bottom-right-corner = 右下角
bottom-left-corner = 左下角

## The live camera

scan = 扫一扫
follow = 跟随
follow-my-toy = 跟随玩具
leave-camera = 关闭摄像头
camera-off = 关闭
torch = 补光灯
switch-lens = 换一个镜头
camera-aim = 把摄像头对准玩具
camera-next-card = 这道已经解完了，请摆下一道
camera-awaiting-card = 可以摆下一道了
camera-piece-missing = 少了一个棋子，请放回去
camera-which-target = 点一下要开出去的那辆车
camera-check-doubts = 带 ? 的地方和小图一样吗？
camera-doubts-advice = 也可以从正上方看，让摄像头再认一次。
camera-opening = 正在打开摄像头…
camera-loading = 正在准备… { $percent }%
camera-more-light = 光线再亮一点
camera-whole-board = 把整个棋盘拍进去
camera-closer = 再靠近一点
camera-flatter = 手机放平，从上往下看
camera-hold-still = 请拿稳一下
camera-looking = 正在找玩具…
save-film = 保存最近 30 秒
camera-mark-corners = 把圆点拖到格子区的四角
camera-corners-marked = 四个角都对准了吗？玩具和图上一样吗？
camera-move-hand = 请把手拿开一下
camera-watching = 正在看着，直接动玩具就行
camera-corrected = 玩具和刚才显示的不一样，已按玩具现在的样子继续。
camera-absent = 这台设备没有可用的摄像头。
camera-no-https = 实时摄像头只能在 https 网址下使用。
camera-denied = 没有摄像头权限。请再试一次，或在浏览器的网站设置里允许。
camera-stopped = 摄像头没有画面，可能正被别的应用使用。
camera-idle = 一分钟没有看到玩具，摄像头已关闭。
camera-interrupted = 拍照时手机关掉了这个页面。请先用相机应用拍好，再从相册选。
looks-different = 和玩具对不上
photo-of-toy-now = 拍下玩具现在的样子，就能从那里继续。
match-by-hand = 在屏幕上照着摆
match-the-toy = 摆成玩具现在的样子，再点“求解”。
which-way-up = 哪个是你的玩具？
which-way-up-advice = 棋盘正着、倒着都对得上。看看出口或目标在哪一头，再点那个棋盘。
this-one = 这个
other-puzzle = 这和刚才那道题不一样。请检查棋子和目标，再点“求解”。

## Why a text cannot be read

text-empty = 没有可读的内容：文本里找不到棋盘。
text-too-long = 文本超过了 64 kB 的上限。
text-too-much = 文本超过了 { $rows } 行或 { $characters } 字的上限。
text-too-many-settings = 文本里的设置超过了 { $most } 条。
text-bad-json = 文本第 { $line } 行：不是有效的 JSON。
text-disagreement = 文本第 { $line } 行的设置与第 { $earlier } 行矛盾。
text-unused-setting = 文本第 { $line } 行：“{ $setting }”不适用于这个棋盘。
text-not-text = 这是图片或别的文件，不是文本。
text-unknown-form = 不认识这种写法。可以用字母或数字排成的棋盘（每格一个记号），或者带有 car、orientation、col、row、length 各列的列表。
text-long-label = 文本第 { $line } 行：“{ $label }”不是一格；每个记号只能是一个字符。
text-not-understood = 文本第 { $line } 行：看不懂“{ $text }”。
text-second-board = 文本第 { $line } 行起还有第二个棋盘，一次只能读一个。
text-uneven-row = 第 { $row } 行有 { $cells } 格，其他行是 { $expected } 格。
text-uneven-row-on-line = 第 { $row } 行有 { $cells } 格，其他行是 { $expected } 格（文本第 { $line } 行）。
text-cell-count = 文本第 { $line } 行：棋盘有 { $cells } 格，应为 { $expected } 格。
text-not-square = 文本第 { $line } 行：{ $cells } 格排不成正方形。请每排写一行。
text-not-stated-size = 棋盘有 { $rows } 行 { $columns } 列，与写明的 { $stated_rows } 行 { $stated_columns } 列不符。
text-unclear-edges = 文本第 { $line } 行起有空白单元格，看不出棋盘的边界；请用点号表示空格。
text-unclear-exit = 文本第 { $line } 行提到了另一个出口；请单独写一行，例如“出口：左”。
text-bad-exit = 文本第 { $line } 行：出口是“{ $value }”，应为上、右、下或左。
text-no-such-target = 指定的目标是 { $label }，但没有这个棋子。
text-no-such-lane = 这个棋盘的出口不能在第 { $lane } 条车道。
text-unknown-mark = 看不懂{ $cell }的“{ $mark }”。
text-bent = { $label } 不是直的：它在{ $cell }拐了弯。任意形状请在开头写上“toy: blocks”。
text-two-places = { $label } 出现在两个地方：{ $first }和{ $second }。
text-stray-filler = { $cell }的 1 不属于任何一辆车。
text-missing-filler = 从{ $start }开始的车，在{ $cell }应该是 1。
text-empty-row = 没有目标车：正对出口的第 { $lane } 行没有横放的车。
text-empty-column = 没有目标车：正对出口的第 { $lane } 列没有竖放的车。
text-missing-column = 文本第 { $line } 行：列表缺少“{ $column }”列。
text-bad-label = 文本第 { $line } 行：{ $column } 是“{ $value }”，应为车的名字。
text-bad-orientation = 文本第 { $line } 行：{ $column } 是“{ $value }”，应为 H 或 V。
text-bad-number = 文本第 { $line } 行：{ $column } 是“{ $value }”，应为从 1 起的整数。
text-bad-goal = 文本第 { $line } 行：目标应为“空格在最后”“空格在最前”“螺旋”，或者同样这些数字的另一种排法。
text-goal-size = 终点图是 { $goal_rows } 行 { $goal_columns } 列，棋盘却是 { $rows } 行 { $columns } 列。
text-goal-shape = { $cell }的 { $label } 在终点图里形状不一样。如果每格是单独的一块，请加一行“singles: yes”。
text-door = { $cell }的短横线可能表示门，但这里没有门。如果任何棋子都能走到那里，请写点号。
text-not-yes-or-no = 第 { $line } 行：{ $name } 只能是 yes 或 no。
text-parking-off-corner = 第 { $line } 行：多出的一格不在角上。这样的棋盘请写“toy: blocks”，并给出终点图。
text-counts-from-zero = 第 { $line } 行：数字是从 0 开始的。0 表示空格，请从 1 开始。
text-no-such-piece = 终点图或设置里有 { $label }，棋盘上却没有。
text-not-alike = { $first } 和 { $second } 形状不同，不能互相代替。
text-too-many-in-goal = 终点图里的 { $label } 比棋盘上的多。

## What was assumed in reading a text

assumed-other-target = 请核对 ★：目标车也可能是 { $other }。如果是，点它，再点“设为目标”。
assumed-target = 没有 X 也没有 A，所以把 { $label } 当作目标车。
assumed-exit = 出口的位置是猜的，不对请拖动它。
assumed-piece = “{ $mark }”当作了棋子，只有“{ $gap }”是空格。
assumed-empty = 棋盘上没有常见的空格记号，所以把“{ $mark }”当作空格。
assumed-both-empty = “{ $first }”和“{ $second }”都当作了空格。
assumed-soldiers = 每个“{ $mark }”都当作了一个兵。
assumed-skipped = 文本第 { $line } 行的“{ $text }”没有用上。如果它指定了目标，请核对棋盘。
assumed-named-target = 按文本第 { $line } 行的“{ $text }”，把 { $label } 当作目标车。
assumed-goal = 文本第 { $line } 行起的第二个棋盘当作了目标。如果它是另一道题，请一次只给一道。
assumed-unused-option = “{ $setting }”不适用于这个棋盘。
assumed-gap = 有一排少了一个数，所以把{ $cell }当作空格；请用 0 表示空格。
assumed-lanes = 棋子被当作了汽车，只能前后移动。
assumed-no-empty-cell = 棋盘上没有空格；请用点号表示空格。
assumed-already-solved = 目标已经在出口了，请核对目标和出口。
assumed-one-of-two = 这段文本有两种读法，请核对棋盘。

## Cars

cars-name = 汽车华容道
cars-how-to-copy = 划过格子，画出一辆车
drag-cars = 照着玩具摆车
drag-cars-advice = 把下面的车拖上来，先放带 ★ 的。出口会自动对准，点 ↻ 换横竖。
cars-size-rule = 汽车华容道每边是 4 到 9 格
cars-shape-rule = 小车应占一排 2 格，卡车 3 格
cars-already-solved = 已经解开了：★ 车就在出口。如果玩具上不是这样，请检查 ★ 和出口。
cars-aim = 把 ★ 车开出去
cars-solved = 开出来啦！
cars-drives-out = 把{ $piece }{ $direction }开出去！
cars-leaves = 先把{ $piece }开出去
cars-slides-and-leaves = 先把{ $piece }{ $way }，开出去
cars-fetch = 拿出 { $cars } 辆小车
cars-fetch-with-trucks = 拿出 { $cars } 辆小车、{ $trucks } 辆卡车
warm-up = 热身
side-streets = 小巷
gridlock = 大堵车
hardest-without-walls = 没有墙的最难题
hardest-with-a-wall = 一堵墙的最难题

## The card swap

swap-name = 卡片换位
swap-how-to-copy = 把卡片拖到另一张或空位上，摆得和玩具一样。目标是让 A 和 B 互换位置。
swap-size-rule = 卡片换位每边是 2 到 5 格
swap-shape-rule = 卡片只占 1 格
swap-already-solved = 已经解开了：A 和 B 都在该到的位置。
swap-unsolvable = 无解：地方太小，A 和 B 错不开。请在“更多”里加一行、一列或一个空位。
swap-aim = 让 A 和 B 互换位置
swap-solved = 换好啦！
swap-card = { $person }（{ $card }）
swap-home = { $card } 到这
one-above-the-other = 一上一下
across-the-gap = 隔空相望

## Klotski

klotski-name = 华容道
klotski-how-to-copy = 点一下放兵，划一下放大将，斜着划放曹操
klotski-size-rule = 华容道是 5 行 4 列，或者横过来放
klotski-shape-rule = 华容道的棋子最大是 2×2
klotski-already-solved = 已经解开了：曹操就在出口。请把他移到起始位置。
klotski-aim = 把曹操移到出口
klotski-solved = 曹操逃出来啦！
klotski-escapes = 把{ $piece }{ $way }，逃出去！
klotski-turns-and-escapes = 把{ $piece }{ $way }，再{ $direction }逃出去！
general-name =
    { $general ->
        [guan-yu] 关羽
        [zhang-fei] 张飞
        [zhao-yun] 赵云
        [ma-chao] 马超
       *[huang-zhong] 黄忠
    }
engraved-general =
    { $general ->
        [guan-yu] 关羽
        [zhang-fei] 张飞
        [zhao-yun] 赵云
        [ma-chao] 马超
        [huang-zhong] 黄忠
       *[unnamed] 将
    }
engraved-big = 曹操
engraved-soldier = 兵
soldier = 兵
general = 大将
big = 曹操
layouts = 经典布局
general-across = 大将，横放
general-upright = 大将，竖放
sword-across-the-saddle = 横刀立马
a-great-retinue = 前呼后拥
wing-to-wing = 比翼横空
the-swift-come-first = 捷足先登
through-five-passes = 勇闯五关
at-caos-gates = 兵临曹营
five-storm-the-palace = 五将逼宫
fair-wind = 一路顺风
four-hold-the-passes = 四将连关
the-road-is-choked = 堵塞要道
blocked-front-and-back = 前挡后阻
pattering-rain = 雨声淅沥
troops-left-and-right = 左右布兵
besieged-on-all-sides = 四面楚歌
marching-on = 一路进军
advance-abreast = 齐头并进
surrounded-but-spared = 围而不歼
no-escape-on-wings = 插翅难飞
calm-command = 指挥若定
in-the-peach-garden = 桃花园中
camp-on-the-east-road = 屯兵东路
generals-crowd-the-camp = 将拥曹营
three-columns = 并分三路
two-bar-the-road = 双将挡路
ambush-in-the-lane = 夹道藏兵
four-armies = 四路进兵
watertight = 水泄不通
sealed-bottle-one = 守口如瓶之一
horse-across-the-pass = 横马当关
blocked-at-every-turn = 兵挡将阻
no-door-in-the-earth = 入地无门
ridge-upon-ridge = 层峦叠嶂
so-near = 近在咫尺
sealed-bottle-two = 守口如瓶之二
line-upon-line-one = 层层设防之一
swallow-leaves-the-nest = 小燕出巢
line-upon-line-two = 层层设防之二
the-winding-path = 峰回路转

## Number tiles

tiles-name = 数字华容道
tiles-how-to-copy = 输错了？点那一块重新输入，或把它拖到另一块上
tiles-size-rule = 数字华容道每边是 2 到 6 格
tiles-shape-rule = 数字块只占 1 格
tiles-empty-board = 棋盘还是空的。请先照着玩具输入数字。
tiles-already-solved = 已经解开了：每个数字都在该到的位置。
tiles-impossible = 无解：乱摆的局面有一半都无解。请先核对；没抄错的话，把 { $first } 和 { $second } 取出来互换。
tiles-impossible-or-goal = 无解：乱摆的局面有一半都无解。请先核对；没抄错的话，把 { $first } 和 { $second } 取出来互换，或者换一个目标。
tiles-exchange = 互换这两块
tiles-stranded = 无解：只有标出的这一块能停放，它必须在停放格里或紧挨着停放格。
tiles-aim = 把数字按顺序排好
tiles-solved = 排好啦！
tiles-tile = { $number }
tiles-push = 把 { $tiles } { $direction }推
tiles-slides = { $amount } 格
tiles-range = 要滑 { $least } 到 { $most } 格
tiles-open-range = 至少要滑 { $least } 格
tiles-row = 第 { $number } 行
tiles-column = 第 { $number } 列
tiles-last-corner = 最后一角
tiles-these = 这 { $amount } 块
tiles-bring-one = { $line }：把 { $tiles } 送回家
tiles-bring-two = { $line }：把 { $tiles } 一起送回家
tiles-corner = 最后一角：把 { $tiles } 转到位
tiles-how-one = 每次都把空格绕到它的前面
tiles-how-two = 先在角落旁排成一队，再一起转进去
tiles-how-corner = 它们只能绕着圈转
hardest-of-eight = 3×3 最难题
gap-key = 空格
goal = 目标
gap-last = 空格在最后
gap-first = 空格在最前
spiral = 螺旋
own-goal = 自定义
picture-name = 图案拼图
assemble-advice = 拖动小块，把图拼完整，再点“求解”
join-advice = 哪条边对上了，就点那里的蓝点，让它们一起移动
split = 拆开
picture-start = 步骤从这个摆法开始
change-picture = 重拼目标图
picture-untouched = 请先把图拼好：把每一块拖到它该在的位置。
picture-impossible = 怎么滑都拼不成这幅图。是不是有两块放反了？
check-picture = 再检查一下
picture-is-right = 图没有错
picture-misassembled = 那玩具可能装错了。请把标出的两块抠出来对调。
picture-twins = 这幅图滑不出来。标出的两块看起来一样吗？
twins-alike = 一样
twins-differ = 不一样
picture-aim = 把图拼好
picture-push = 把{ $tiles }{ $direction }推
picture-bring = { $line }：把{ $tiles }送回家
picture-solved = 图拼好啦！
small-numbers = 在小块上显示编号
own-picture = 选图片
no-picture = 不用我的图片

## Blocks

blocks-name = 任意滑块
blocks-how-to-copy = 用手指描出每个棋子，再设终点
blocks-size-rule = 任意滑块每边最多 10 格
blocks-shape-rule = 每个棋子必须连成一块
blocks-already-solved = 已经在终点了。请点“设终点”，把终点拖到棋子最终要到的位置。
blocks-unsolvable = 无解：到不了这个终点。请对照玩具检查每个棋子和终点。
blocks-aim = 摆成小图里的样子
blocks-solved = 到终点啦！
mas-puzzle = 妈妈的谜题
    C. L. A. Diamond
moving-day = 搬家日
    Sam Loyd
pennant = 锦旗
    L. W. Hardy
century = 世纪
    John Conway
super-century = 超级世纪
    Gil Dogon
safari-board = 空白 Safari 棋盘
colour-slider = 彩色滑块
race-board = 色块竞速

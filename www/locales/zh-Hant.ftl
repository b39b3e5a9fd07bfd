### Traditional Chinese, as used in Taiwan and Hong Kong. In Taiwan 行 is a column and 列 a row,
### and elsewhere the reverse, so neither is used for the board. A Latin letter, a number or a star
### is set off by a space.

## The page

title =不堵啦：塞車時間求解
app-name = 不堵啦
tagline = 滑塊玩具解不開？看看最短的走法。
home = 首頁
draw = 自己畫
half-drawn = 還沒有求解
choose-toy = 選擇玩具
other-toys = 其他玩具
ways-in = 拍下玩具，或者照著畫，也可以直接闖關
camera = 拍照辨識
close = 關閉
settings = 設定
puzzles = 題庫
board = 棋盤
more = 更多
turn = 轉棋盤
undo = 復原
clear = 清空
hint = 提示
solve = 求解
cancel = 取消
edit = 編輯
back = 上一步
next = 下一步
home-screen-add = 加入主畫面
install-offer = 放到主畫面上，就能像 App 一樣開啟，題目和進度都在。
safari-offer =
    一週沒來，Safari 就會清掉題目。想留住的話：
    1. 儲存備份
    2. 點 Safari 的「分享」，再點「加入主畫面」
    3. 從主畫面開啟，點「還原備份」
licences = 授權條款

## Parts of sentences

place = 第 { $row } 排第 { $column } 格
cell-alone = { $cell }
direction =
    { $direction ->
        [up] 往上
        [right] 往右
        [down] 往下
       *[left] 往左
    }
side =
    { $side ->
        [up] 最上邊
        [right] 最右邊
        [down] 最下邊
       *[left] 最左邊
    }
colour-name =
    { $colour ->
        [red] 紅色
        [orange] 橘色
        [yellow] 黃色
        [light-green] 淺綠色
        [green] 綠色
        [olive] 橄欖色
        [teal] 藍綠色
        [sky-blue] 天藍色
        [blue] 藍色
        [purple] 紫色
        [pink] 粉紅色
        [brown] 咖啡色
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
        [car] 小車
        [truck] 卡車
        [wall] 牆
        [soldier] 兵
        [general] 大將
        [tile] 小塊
       *[piece] 棋子
    }
piece-coloured = { $colour }{ $noun }
piece-any = { $noun }
piece-one =
    { $kind ->
        [car] 一輛
        [truck] 一輛
        [general] 一位
       *[piece] 一個
    }{ $noun }
piece-starred = ★ { $noun }
this =
    { $kind ->
        [car] 這輛
        [truck] 這輛
        [wall] 這堵
        [general] 這位
       *[piece] 這個
    }
piece-outlined = { $this }{ $noun }
piece-outlined-coloured = { $this }{ $colour }{ $noun }
piece-numbered = 標著 { $number } 的{ $noun }
piece-at = { $cell }的{ $piece }
piece-lettered = { $noun } { $label }
piece-alone = { $piece }
cell-taken = { $cell }：{ $piece }
cell-empty = { $cell }：空
cell-in-goal = { $content }，是{ $piece }的終點

## The editor

place-piece = 現在點一下棋盤上要放的位置
choose-target = 哪輛車要開出去？點一下它
place-walls = 現在點一下每個有牆的格子
add-walls = 放牆
move-exit = 移動出口
place-exit = 現在點一下邊框上出口的位置
place-parking = 請點一下多出的那一格所在的圓點
add-parking = 在角上加一個停放格
remove-parking = 移除停放格
drag-goal = 把棋子拖到它最終要到的位置
place-goal = 再點一下它最終要到的位置
adjust-goals = 拖動終點可調整；拖動別的棋子可再加一個
grow-piece = 點它旁邊的空格，可以把它加大
join-or-split-advice = 點兩塊之間的縫就合併；點一塊裡的格線就拆開
join-or-split = 合併/拆開
set-goal = 設終點
drop-goal = 取消終點
walls = 牆
lanes = 長條棋子只能順著長邊走
other-size-or-shape = 別的大小或形狀：改用任意滑塊
other-shape = 華容道沒有這種形狀的棋子。
use-blocks = 改用任意滑塊
draw-as-blocks = 按任意滑塊畫
your-photo = 你的照片
rotate = 換橫直
colour = 顏色
make-target = 設為目標
delete = 刪除
guess-again = 換個猜法
size = 大小
rows = 橫排
columns = 直排
gaps = 空位
fewer-rows = 減少橫排
more-rows = 增加橫排
fewer-columns = 減少直排
more-columns = 增加直排
fewer-gaps = 減少空位
more-gaps = 增加空位
no-room = 這裡放不下。
lost-piece = 已刪除一個棋子。
lost-cut-off = 有 { $pieces } 個棋子放不下，已去掉。
lost-everything = 棋盤已清空。
lost-arrangement = 卡片已重新擺放。
new-target = ★ 換到了另一輛車上。
exit-moved = 出口換了位置。
goal-moved = 有個目標位置跟著移動了。
goal-dropped = 有個目標位置放不下，已去掉。
empty-board = 棋盤還是空的。請先照著玩具把棋子擺上去。
doubtful = 帶 ? 的地方看不太清。不對就改；沒錯就點它確認。
dismiss = 知道了

## What is wrong with a board

fault-size = 棋盤有 { $rows } 橫排、{ $columns } 直排，但{ $rule }。
fault-shape = { $cell }的 { $label } 佔了 { $height }×{ $width } 格，但{ $rule }。
fault-off-board = { $cell }的車超出了棋盤。
fault-overlap = { $later } 和 { $earlier } 在{ $cell }重疊。
fault-no-target = 沒有目標車：既沒有 X，也沒有 A。
fault-target-out-of-lane = { $cell }的目標車 { $label } 沒有對準出口。
fault-no-big-piece = 沒有 2×2 的曹操。
fault-second-big-piece = { $cell }有第二個 2×2 的棋子。
fault-missing-card = 沒有標為 { $card } 的卡片。
fault-card-twice = 有兩張卡片都標為 { $card }：{ $first }和{ $second }。
fault-no-gap = 沒有空位，卡片動不了；請用句點表示空位。
fault-in-parts = { $label } 分成了不相連的兩塊：{ $first }和{ $second }。如果是顏色重複的小方塊，請在文字裡加一行「singles: yes」。
fault-too-many-pieces = 棋盤上有 { $pieces } 個棋子，最多只能有 { $most } 個。
fault-no-goal = 缺少終點：請加上「goal:」，後面寫出只含目標棋子的各排。
fault-number-twice = { $number } 出現了兩次：{ $first }和{ $second }。
fault-number-twice-and-missing = { $number } 出現了兩次：{ $first }和{ $second }，卻少了 { $missing }。
fault-stray-number = { $cell }的 { $label } 不在 1 到 { $highest } 之內。
fault-missing-number = 少了數字 { $number }。
mend-no-target = 哪輛車要開出去？請點一下它，再點「設為目標」。
mend-target-out-of-lane = ★ 車沒有對準出口。請點一下邊框上出口的位置，或者點另一輛車，再點「設為目標」。
mend-no-big-piece = 還沒有曹操。請斜著滑過四個空格，把他放上去。
mend-no-gap = 沒有空位。請在「更多」裡加一個。
mend-no-goal = 哪個棋子要到哪裡？請先設一個終點。
mend-number = { $fault }點一下錯的那塊就能改好。

## Searching

searching = 正在搜尋… 已試過 { $myriads } 萬種局面
limit = 這道題太大，在這裡搜尋不完。它仍然可能有解。
unprovable = 記憶體不夠，無法證明最短。這是找到的最短解法。
stranded = 無解：即使棋盤上沒有別的棋子，標出的棋子也到不了終點。請檢查終點、牆和走法。
stranded-on-goal = 無解：標出的棋子永遠讓不開終點。請檢查這個棋子、終點和牆。
unsolvable = 無解。多半是哪裡畫錯了，請對照玩具逐個檢查。
guess-redraw = 無解。{ $piece }其實是虛線畫的那樣嗎？
guess-remove = 無解。{ $piece }是不是多畫了？
guess-exit = 無解。出口其實在虛線箭頭那裡嗎？
guess-target = 無解。其實是{ $piece }要從虛線箭頭那裡出去嗎？
repair-redraw = 照虛線改
repair-remove = 刪掉它
repair-exit = 移動出口
repair-target = 把 ★ 給它

## The player

play = 闖關
auto = 自動播放
pause = 暫停
slower = 慢一點
faster = 快一點
hints = 自己試
all-steps = 看答案
help = 顯示多少
steps = 全部步驟
hidden-step = 輪到你了
read-aloud = 朗讀步驟
count = 最短的算法
count-moves = 步數最少
count-cells = 格數最少
way = 解法
shortest = 最短解法
row-by-row = 一排一排來
not-proven = 未證明是最短解
prove = 繼續找最短解
pace = 每步 { $seconds } 秒
moves-left = 還剩 { $amount } 步
cells-left = 還剩 { $amount } 格
step-number = 第 { $number } 步
game-stop = { $game }，第 { $moves } 步
leg = { $direction }移 { $cells } 格
short-leg = { $direction }移
legs = { $first }，再{ $rest }
step = 把{ $piece }{ $way }
numbered-step = { $number }. { $step }（{ $cell }）
numbered-step-labelled = { $number }. { $step }（{ $label }，{ $cell }）
makes-room = 給{ $piece }讓路
makes-room-later = 稍後{ $piece }要從這裡過
wait = 正在找接下來的走法…
detour = 這一步和提示不同，還剩 { $left }。
solved-in = 一共 { $length }
solved-unproven = 一共 { $length }，也許還有更短的
fewest-possible = { $length }，不可能更少了
not-fewest = 用了 { $length }，最少是 { $best }
scan-another = 再掃一題
draw-another = 再畫一題
chart-title = 為什麼最少是 { $length }
chart-most = { $most } 種局面
chart-start = 開始
chart-explanation = 每根柱子是離開始又遠一步的所有局面。最後一根之前共有 { $nearer } 種局面，沒有一種是解開的，所以沒有更短的走法。折線就是找到的那條路。
resumable = 上次沒走完：{ $counter }。
resume = 繼續
go-to = 另一局：{ $counter }
other-stops = 其他進度
which-stop = 從哪裡繼續？
chapter-side = 把{ $piece }挪到{ $side }
chapter-past = 讓{ $piece }繞過{ $target }
chapter-home = 讓{ $pieces }歸位
chapter-several-home = 讓 { $amount } 塊歸位
chapter-line = 排好{ $line }
chapter-left = 第 { $number } 段（共 { $chapters } 段），還要 { $left }：

## Hints

to-go = 還剩 { $left }
slide-or-hint = 在螢幕上試著走一步，或者點下面的「提示」
ask = 誰擋住了{ $piece }？
ask-by-place = 誰擋住了{ $piece }？
ask-again = 誰擋住了它？
first-get = 小目標：把{ $piece }移到圓點那裡
first-get-straight = 小目標：把{ $piece }{ $direction }移到圓點那裡
blocks = 它擋住了{ $piece }
can-be-solved = 有解，需要 { $left }
takes-row-by-row = 一排一排來，需要 { $left }
move-piece = 移動{ $piece }
hint-again = 再點「提示」，看看移到哪裡

## New puzzles

new-puzzle = 新題目
path = 關卡
puzzle-number = 第 { $number } 關
card = 題卡
next-puzzle = 下一題
again = 再玩一次
restart = 重來
mute = 靜音
on-my-toy = 用玩具
for-parents = 家長
show-solution = 看完整解法
back-to-game = 回去接著玩
garage = 車庫
prize =
    { $prize ->
        [taxi] 計程車
        [police-car] 警車
        [tractor] 拖拉機
        [ice-cream-van] 冰淇淋車
        [fire-engine] 消防車
        [speedboat] 快艇
        [jeep] 越野車
        [ladybird] 瓢蟲車
        [ambulance] 救護車
        [snowplough] 鏟雪車
        [racing-car] 賽車
       *[rocket] 火箭
    }
own-car = 玩具裡的車
drive-it = 開這輛
new-vehicle = 車庫添新車啦！
puzzles-to-prize = 再過 { $puzzles } 關
next-scenery = 下一站：{ $scenery }
scenery =
    { $scenery ->
        [farm] 農場
        [harbour] 海港
        [desert] 沙漠
        [snow] 雪山
        [moon] 月球
        [red-cliffs] 赤壁
        [wulin] 烏林
        [gourd-valley] 葫蘆口
        [marsh] 雲夢澤
        [huarong] 華容道
        [jiangling] 江陵
       *[street] 小街
    }
players = 玩家
who-plays = 誰來玩？
players-advice = 每個孩子選一個頭像。拿掉的頭像，星星還會留著。
child =
    { $child ->
        [panda] 熊貓
        [rabbit] 兔子
        [frog] 青蛙
        [cat] 小貓
        [bear] 小熊
       *[fox] 狐狸
    }
needs-more = 用你的玩具擺，還差 { $pieces }
more-vehicles =
    { $count } 輛{ $kind ->
        [truck] 卡車
       *[car] 小車
    }
card-box = 題卡盒
card-number = 題卡 { $number }
add-to-card-box = 給題卡編號
number = 編號
which-card = 這是第幾張題卡？
no-number = 不編號
mark-not-done = 還沒做
mark-shown = 看了解法
mark-with-hints = 用了提示
mark-alone = 自己做的
mended = 改好了，抄錯的那份已收起。
stars = { $stars } 顆星
harder = 難一點
level = 難度
my-box = 我的車子
not-yours = 和你的不一樣？點這裡改
print-cards = 列印題卡
how-many = 張數
fewer-cards = 少一張
more-cards = 多一張
easiest-level = 最低難度
hardest-level = 最高難度
make-cards = 產生題卡
scan-for-hints = 掃碼看提示
print = 列印
other-cards = 換一批
solutions = 答案
print-advice = 每頁 A4 紙六張題卡，由易到難，答案附在後面。
no-printer = 這個 App 裡不能列印。請點右上角的 ⋯，選「用瀏覽器開啟」，再到那裡製作題卡。
done = 完成
cars = 小車
trucks = 卡車
fewer-cars = 減少小車
more-cars = 增加小車
fewer-trucks = 減少卡車
more-trucks = 增加卡車
box-advice = 點一輛車可以改顏色。也可以照著這些來填：
box-changed = 你的車子已變更。
box-from-photo = 照片
box-from-board = 目前的棋盤
common-box = 常見的那一套
photo-of-box = 請先把所有的小車和卡車都擺上棋盤。
use-pieces = 就是這些車
level-number = 第 { $level } 級
start-level = 出一題第 { $level } 級
range = { $least } 到 { $most } 步
open-range = 至少 { $least } 步
box-too-small = 你的車子不夠出 { $wanted } 級的題，最難只能出到 { $hardest } 級。
board-too-small = 這個大小出不了 { $wanted } 級的題，最難只能出到 { $hardest } 級。
box-too-small-for-any = 你的車子太少，出不了題。請再加一輛。
set-up = 照這樣擺好玩具

## Links, recent boards and storage

share = 分享
share-link = 傳送連結
show-code = 顯示 QR 碼
code-title = 用另一支手機掃描
print-board = 列印這道題
shares-the-start = 傳出去的是題目開始時的樣子，不含已經走的步。
link-has-no-faces = 連結只包含題目，棋子的圖案只留在這台裝置上。
examples = 經典
recent = 我的
no-recent = 你畫過、掃過、解過的棋盤都會儲存在這裡。
rename = 命名
tap-to-name = 點一個棋盤替它命名。
name-title = 替棋盤取個名字
paste = 貼上或開啟
copy-board = 複製棋盤文字
copy-steps = 複製步驟文字
language = 語言
draw-own = 自己擺
older = 更早的棋盤
deleted = 已刪除
tap-to-delete = 點一個棋盤就能刪除。
puzzle-text = 棋盤文字
paste-here = 把棋盤貼在這裡，例如
    { "..B..." }
    AAB...
open-file = 開啟檔案
file-unreadable = 無法開啟這個檔案。
file-empty = 這個檔案是空的。
file-not-text = 這不是文字檔。圖片請用「掃一掃」開啟。
use-layout = 使用這個佈局
copy-by-hand = 長按複製
copy = 複製
replaced = 這是連結裡的棋盤。你原來的棋盤儲存在「題庫」裡。
put-away = 上一個棋盤已存入「題庫」。
restore = 換回來
other-looks = 保留了你原本的顏色和名字。
use-new-looks = 改用新的
has-twin = 這道題你已經存過。
has-named-twin = 這道題已存為「{ $name }」。
open-twin = 打開它
deleted-elsewhere = 那個棋盤已在另一個分頁裡刪除。
damaged-link = 這個連結已損壞或不完整，請讓對方重新傳送。
newer-link = 這個連結需要新版「不堵啦」。請連上網路，關閉本頁後重新開啟連結。
short-link = 這個連結好像不完整：棋盤只有 { $rows } 排。請核對，或讓對方重傳。
unreadable-link = 這個連結已損壞。{ $cause }
link-copied = 連結已複製，貼到聊天室即可。
text-copied = 已複製。
storage-damaged = 有些儲存的資料讀不出來，已經留了一份副本。
storage-newer = 你的棋盤是新版「不堵啦」儲存的，我們沒有動它；這裡的改動不會儲存。
storage-failed = 這個瀏覽器無法儲存，不過網址裡仍然記著你的棋盤。
storage-full = 儲存空間滿了，新的變更沒有儲存。請到首頁的「題庫」裡刪掉一些棋盤。
faces-not-saved = 這裡存不下棋子的圖案，頁面關閉後就沒有了。備份可以保留它們。
faces-missing = 這台裝置上找不到這個棋盤的圖案。請還原備份，或重新掃描玩具。
save-backup = 儲存備份
restore-backup = 還原備份
backup-saved = 備份已建立。請收好檔案，用「設定」裡的「還原備份」開啟。
backup-impossible = 這個 App 裡的瀏覽器不能儲存檔案。想留住棋盤，請開啟它，點「分享」，把連結傳給自己。
backup-restored = 已還原，「題庫」裡多了 { $added } 個棋盤。
backup-partly-restored = 備份有一部分損毀了，其餘的已還原，「題庫」裡多了 { $added } 個棋盤。
backup-unsaved = 備份已開啟，但這個瀏覽器存不下。請留好檔案，並在「題庫」裡刪除一些棋盤。
backup-lacks-faces = 有些圖案已損壞或存不下，請留好檔案。「題庫」裡新增棋盤：{ $added } 個。
backup-has-deleted = 另有 { $boards } 個你已在這裡刪除，沒有還原。
bring-back = 一起還原
not-a-backup = 這個檔案已損毀，或者不是「不堵啦」的備份。沒有做任何更動。
newer-backup = 這是新版「不堵啦」的備份。請連線後重新整理頁面再試。沒有做任何更動。
starts-empty = Safari 裡有題目？在那邊的「設定」裡儲存備份，再到這裡還原。
may-sleep = 螢幕一直變黑？到手機「設定」的「螢幕顯示與亮度」裡，把「自動鎖定」調長。
no-text-reader = 讀取文字的功能載入失敗。請檢查網路後再試。
no-worker = 求解功能無法載入。請檢查網路後再試。
no-words = 這種語言載入失敗。請檢查網路後再試。

## Pictures

photo = 核對照片
take-photo = 拍照
choose-photo = 從相簿選
other-photo = 重拍一張
other-picture = 換一張圖片
photo-aim = 從正上方拍
photo-what = 拍下整個棋盤。能辨識 6×6 汽車、華容道、木塊滑塊，以及數字或圖案拼圖。
photo-loading = 正在下載辨識功能…
photo-reading = 正在辨識照片…
photo-correct-target = ★ 車或出口不對？點正確的車或邊框。
photo-correct-exit = 出口不對？點邊框上正確的位置。
photo-correct-gap = 空格不對就點一下空格；大小不對就點下面。
photo-which-gap = 哪一格是空格？請點一下。
photo-correct-blocks = 大小不對就點下面。下一步可以合併或拆開棋子。
read-as-picture = 這是圖案拼圖
picture-rows = { $amount } 橫排
picture-columns = { $amount } 直排
photo-correct-later = 請核對數字。下一步可以互換任意兩塊。
photo-compare = 請看看玩具現在是不是這樣。
photo-doubtful = 請核對帶 ? 的地方，沒錯就點它。
photo-steep = 照片太斜，可能有遮擋；從正上方拍更準。
photo-no-board = 那張圖裡沒有找到棋盤。
photo-no-pieces = 那個棋盤上好像沒有棋子。
photo-other-toy = 這好像是別的尺寸或玩具。汽車只能辨識 6×6 的。
photo-place-handles = 可以把四個圓點拖到格子區的四角，或者自己畫。
photo-kept = 這裡仍是上一張。
photo-too-large = 圖片太大了：上限是 40 MB、1.2 億畫素。
photo-not-an-image = 這個檔案不是瀏覽器能開啟的圖片，或者已經損壞。
photo-heic = 這個瀏覽器無法開啟 HEIC 圖片。請先截圖，再選那張截圖；或者在這裡重新拍一張。
photo-no-reader = 辨識功能載入失敗。請檢查網路後再試。
draw-by-hand = 自己畫
photo-layout = 辨識出的佈局
top-left-corner = 左上角
top-right-corner = 右上角
bottom-right-corner = 右下角
bottom-left-corner = 左下角

## The live camera

scan = 掃描
follow = 跟隨
follow-my-toy = 跟隨玩具
leave-camera = 關閉相機
camera-off = 關閉
torch = 補光燈
switch-lens = 換一個鏡頭
camera-aim = 把鏡頭對準玩具
camera-next-card = 這道已經解完了，請擺下一道
camera-awaiting-card = 可以擺下一題了
camera-piece-missing = 少了一個棋子，請放回去
camera-which-target = 點一下要開出去的那輛車
camera-check-doubts = 有 ? 的地方和小圖一樣嗎？
camera-doubts-advice = 也可以從正上方看，讓鏡頭再認一次。
camera-opening = 正在開啟相機…
camera-loading = 正在準備… { $percent }%
camera-more-light = 光線再亮一點
camera-whole-board = 把整個棋盤拍進去
camera-closer = 再靠近一點
camera-flatter = 手機放平，從上往下看
camera-hold-still = 請拿穩一下
camera-looking = 正在找玩具…
save-film = 儲存最近 30 秒
camera-mark-corners = 把圓點拖到格子區的四角
camera-corners-marked = 四個角都對準了嗎？玩具和圖上一樣嗎？
camera-move-hand = 請把手拿開一下
camera-watching = 正在看著，直接動玩具就行
camera-corrected = 玩具和剛才顯示的不一樣，已照玩具現在的樣子繼續。
camera-absent = 這台裝置沒有可用的相機。
camera-no-https = 即時相機只能在 https 網址下使用。
camera-denied = 沒有相機權限。請再試一次，或在瀏覽器的網站設定裡允許。
camera-stopped = 相機沒有畫面，可能正被別的應用程式使用。
camera-idle = 一分鐘沒有看到玩具，相機已關閉。
camera-interrupted = 拍照時手機關掉了這個頁面。請先用相機 App 拍好，再從相簿選。
looks-different = 和玩具對不上
photo-of-toy-now = 拍下玩具現在的樣子，就能從那裡繼續。
match-by-hand = 在螢幕上照著擺
match-the-toy = 擺成玩具現在的樣子，再點「求解」。
which-way-up = 哪個是你的玩具？
which-way-up-advice = 棋盤正著、倒著都對得上。看看出口或目標在哪一頭，再點那個棋盤。
this-one = 這個
other-puzzle = 這和剛才那道題不一樣。請檢查棋子和目標，再點「求解」。

## Why a text cannot be read

text-empty = 沒有可讀的內容：文字裡找不到棋盤。
text-too-long = 文字超過了 64 kB 的上限。
text-too-much = 文字超過了 { $rows } 行或 { $characters } 字的上限。
text-too-many-settings = 文字裡的設定超過了 { $most } 條。
text-bad-json = 文字第 { $line } 行：不是有效的 JSON。
text-disagreement = 文字第 { $line } 行的設定與第 { $earlier } 行矛盾。
text-unused-setting = 文字第 { $line } 行：「{ $setting }」不適用於這個棋盤。
text-not-text = 這是圖片或別的檔案，不是文字。
text-unknown-form = 不認識這種寫法。可以用字母或數字排成的棋盤（每格一個記號），或者帶有 car、orientation、col、row、length 各欄的清單。
text-long-label = 文字第 { $line } 行：「{ $label }」不是一格；每個記號只能是一個字元。
text-not-understood = 文字第 { $line } 行：看不懂「{ $text }」。
text-second-board = 文字第 { $line } 行起還有第二個棋盤，一次只能讀一個。
text-uneven-row = 第 { $row } 排有 { $cells } 格，其他排是 { $expected } 格。
text-uneven-row-on-line = 第 { $row } 排有 { $cells } 格，其他排是 { $expected } 格（文字第 { $line } 行）。
text-cell-count = 文字第 { $line } 行：棋盤有 { $cells } 格，應為 { $expected } 格。
text-not-square = 文字第 { $line } 行：{ $cells } 格排不成正方形。請每排寫一行。
text-not-stated-size = 棋盤有 { $rows } 橫排、{ $columns } 直排，與寫明的 { $stated_rows } 橫排、{ $stated_columns } 直排不符。
text-unclear-edges = 文字第 { $line } 行起有空白儲存格，看不出棋盤的邊界；請用句點表示空格。
text-unclear-exit = 文字第 { $line } 行提到了另一個出口；請單獨寫一行，例如「出口：左」。
text-bad-exit = 文字第 { $line } 行：出口是「{ $value }」，應為上、右、下或左。
text-no-such-target = 指定的目標是 { $label }，但沒有這個棋子。
text-no-such-lane = 這個棋盤的出口不能在第 { $lane } 條車道。
text-unknown-mark = 看不懂{ $cell }的「{ $mark }」。
text-bent = { $label } 不是直的：它在{ $cell }拐了彎。任意形狀請在開頭寫上「toy: blocks」。
text-two-places = { $label } 出現在兩個地方：{ $first }和{ $second }。
text-stray-filler = { $cell }的 1 不屬於任何一輛車。
text-missing-filler = 從{ $start }開始的車，在{ $cell }應該是 1。
text-empty-row = 沒有目標車：正對出口的第 { $lane } 橫排沒有橫放的車。
text-empty-column = 沒有目標車：正對出口的第 { $lane } 直排沒有直放的車。
text-missing-column = 文字第 { $line } 行：清單缺少「{ $column }」欄。
text-bad-label = 文字第 { $line } 行：{ $column } 是「{ $value }」，應為車的名字。
text-bad-orientation = 文字第 { $line } 行：{ $column } 是「{ $value }」，應為 H 或 V。
text-bad-number = 文字第 { $line } 行：{ $column } 是「{ $value }」，應為從 1 起的整數。
text-bad-goal = 文字第 { $line } 行：目標應為「空格在最後」「空格在最前」「螺旋」，或者同樣這些數字的另一種排法。
text-goal-size = 終點圖有 { $goal_rows } 橫排、{ $goal_columns } 直排，棋盤卻有 { $rows } 橫排、{ $columns } 直排。
text-goal-shape = { $cell }的 { $label } 在終點圖裡形狀不一樣。如果每格是單獨的一塊，請加一行「singles: yes」。
text-door = { $cell }的短橫線可能表示門，但這裡沒有門。如果任何棋子都能走到那裡，請寫句點。
text-not-yes-or-no = 第 { $line } 行：{ $name } 只能是 yes 或 no。
text-parking-off-corner = 第 { $line } 行：多出的一格不在角上。這樣的棋盤請寫「toy: blocks」，並給出終點圖。
text-counts-from-zero = 第 { $line } 行：數字是從 0 開始的。0 表示空格，請從 1 開始。
text-no-such-piece = 終點圖或設定裡有 { $label }，棋盤上卻沒有。
text-not-alike = { $first } 和 { $second } 形狀不同，不能互相代替。
text-too-many-in-goal = 終點圖裡的 { $label } 比棋盤上的多。

## What was assumed in reading a text

assumed-other-target = 請核對 ★：目標車也可能是 { $other }。如果是，點它，再點「設為目標」。
assumed-target = 沒有 X 也沒有 A，所以把 { $label } 當作目標車。
assumed-exit = 出口的位置是猜的，不對請拖曳它。
assumed-piece = 「{ $mark }」當作了棋子，只有「{ $gap }」是空格。
assumed-empty = 棋盤上沒有常見的空格記號，所以把「{ $mark }」當作空格。
assumed-both-empty = 「{ $first }」和「{ $second }」都當作了空格。
assumed-soldiers = 每個「{ $mark }」都當作了一個兵。
assumed-skipped = 文字第 { $line } 行的「{ $text }」沒有用上。如果它指定了目標，請核對棋盤。
assumed-named-target = 依文字第 { $line } 行的「{ $text }」，把 { $label } 當作目標車。
assumed-goal = 文字第 { $line } 行起的第二個棋盤當作了目標。如果它是另一道題，請一次只給一道。
assumed-unused-option = 「{ $setting }」不適用於這個棋盤。
assumed-gap = 有一排少了一個數，所以把{ $cell }當作空格；請用 0 表示空格。
assumed-lanes = 棋子被當作了汽車，只能前後移動。
assumed-no-empty-cell = 棋盤上沒有空格；請用句點表示空格。
assumed-already-solved = 目標已經在出口了，請核對目標和出口。
assumed-one-of-two = 這段文字有兩種讀法，請核對棋盤。

## Cars

cars-name = 塞車時間
cars-how-to-copy = 滑過格子，畫出一輛車
drag-cars = 照著玩具擺車
drag-cars-advice = 把下面的車拖上來，先放帶 ★ 的。出口會自動對準，點 ↻ 換橫豎。
cars-size-rule = 塞車時間每邊是 4 到 9 格
cars-shape-rule = 小車應佔一排 2 格，卡車 3 格
cars-already-solved = 已經解開了：★ 車就在出口。如果玩具上不是這樣，請檢查 ★ 和出口。
cars-aim = 把 ★ 車開出去
cars-solved = 開出來啦！
cars-drives-out = 把{ $piece }{ $direction }開出去！
cars-leaves = 先把{ $piece }開出去
cars-slides-and-leaves = 先把{ $piece }{ $way }，開出去
cars-fetch = 拿出 { $cars } 輛小車
cars-fetch-with-trucks = 拿出 { $cars } 輛小車、{ $trucks } 輛卡車
warm-up = 暖身
side-streets = 小巷
gridlock = 大塞車
hardest-without-walls = 沒有牆的最難題
hardest-with-a-wall = 一面牆的最難題

## The card swap

swap-name = 卡片換位
swap-how-to-copy = 把卡片拖到另一張或空位上，擺得和玩具一樣。目標是讓 A 和 B 互換位置。
swap-size-rule = 卡片換位每邊是 2 到 5 格
swap-shape-rule = 卡片只佔 1 格
swap-already-solved = 已經解開了：A 和 B 都在該到的位置。
swap-unsolvable = 無解：地方太小，A 和 B 錯不開。請在「更多」裡加大棋盤，或加一個空位。
swap-aim = 讓 A 和 B 互換位置
swap-solved = 換好啦！
swap-card = { $person }（{ $card }）
swap-home = { $card } 到這
one-above-the-other = 一上一下
across-the-gap = 隔空相望

## Klotski

klotski-name = 華容道
klotski-how-to-copy = 點一下放兵，滑一下放大將，斜著滑放曹操
klotski-size-rule = 華容道是 5 橫排、4 直排，或者橫過來放
klotski-shape-rule = 華容道的棋子最大是 2×2
klotski-already-solved = 已經解開了：曹操就在出口。請把他移到起始位置。
klotski-aim = 把曹操移到出口
klotski-solved = 曹操逃出來啦！
klotski-escapes = 把{ $piece }{ $way }，逃出去！
klotski-turns-and-escapes = 把{ $piece }{ $way }，再{ $direction }逃出去！
general-name =
    { $general ->
        [guan-yu] 關羽
        [zhang-fei] 張飛
        [zhao-yun] 趙雲
        [ma-chao] 馬超
       *[huang-zhong] 黃忠
    }
engraved-general =
    { $general ->
        [guan-yu] 關羽
        [zhang-fei] 張飛
        [zhao-yun] 趙雲
        [ma-chao] 馬超
        [huang-zhong] 黃忠
       *[unnamed] 將
    }
engraved-big = 曹操
engraved-soldier = 兵
soldier = 兵
general = 大將
big = 曹操
layouts = 經典佈局
general-across = 大將，橫放
general-upright = 大將，直放
sword-across-the-saddle = 橫刀立馬
a-great-retinue = 前呼後擁
wing-to-wing = 比翼橫空
the-swift-come-first = 捷足先登
through-five-passes = 勇闖五關
at-caos-gates = 兵臨曹營
five-storm-the-palace = 五將逼宮
fair-wind = 一路順風
four-hold-the-passes = 四將連關
the-road-is-choked = 堵塞要道
blocked-front-and-back = 前擋後阻
pattering-rain = 雨聲淅瀝
troops-left-and-right = 左右布兵
besieged-on-all-sides = 四面楚歌
marching-on = 一路進軍
advance-abreast = 齊頭並進
surrounded-but-spared = 圍而不殲
no-escape-on-wings = 插翅難飛
calm-command = 指揮若定
in-the-peach-garden = 桃花園中
camp-on-the-east-road = 屯兵東路
generals-crowd-the-camp = 將擁曹營
three-columns = 並分三路
two-bar-the-road = 雙將擋路
ambush-in-the-lane = 夾道藏兵
four-armies = 四路進兵
watertight = 水洩不通
sealed-bottle-one = 守口如瓶之一
horse-across-the-pass = 橫馬當關
blocked-at-every-turn = 兵擋將阻
no-door-in-the-earth = 入地無門
ridge-upon-ridge = 層巒疊嶂
so-near = 近在咫尺
sealed-bottle-two = 守口如瓶之二
line-upon-line-one = 層層設防之一
swallow-leaves-the-nest = 小燕出巢
line-upon-line-two = 層層設防之二
the-winding-path = 峰迴路轉

## Number tiles

tiles-name = 數字推盤
tiles-how-to-copy = 輸入錯了？點那一塊重新輸入，或把它拖到另一塊上
tiles-size-rule = 數字推盤每邊是 2 到 6 格
tiles-shape-rule = 數字方塊只佔 1 格
tiles-empty-board = 棋盤還是空的。請先照著玩具輸入數字。
tiles-already-solved = 已經解開了：每個數字都在該到的位置。
tiles-impossible = 無解：亂擺的局面有一半都無解。請先核對；沒抄錯的話，把 { $first } 和 { $second } 取出來互換。
tiles-impossible-or-goal = 無解：亂擺的局面有一半都無解。請先核對；沒抄錯的話，把 { $first } 和 { $second } 取出來互換，或者換一個目標。
tiles-exchange = 互換這兩塊
tiles-stranded = 無解：只有標出的這一塊能停放，它必須在停放格裡或緊鄰停放格。
tiles-aim = 把數字按順序排好
tiles-solved = 排好啦！
tiles-tile = { $number }
tiles-push = 把 { $tiles } { $direction }推
tiles-slides = { $amount } 格
tiles-range = 要滑 { $least } 到 { $most } 格
tiles-open-range = 至少要滑 { $least } 格
tiles-row = 第 { $number } 排
tiles-column = 第 { $number } 直排
tiles-last-corner = 最後一角
tiles-these = 這 { $amount } 塊
tiles-bring-one = { $line }：把 { $tiles } 送回家
tiles-bring-two = { $line }：把 { $tiles } 一起送回家
tiles-corner = 最後一角：把 { $tiles } 轉到位
tiles-how-one = 每次都把空格繞到它的前面
tiles-how-two = 先在角落旁排成一隊，再一起轉進去
tiles-how-corner = 它們只能繞著圈轉
hardest-of-eight = 3×3 最難題
gap-key = 空格
goal = 目標
gap-last = 空格在最後
gap-first = 空格在最前
spiral = 螺旋
own-goal = 自訂
picture-name = 圖案拼圖
assemble-advice = 拖曳小塊，把圖拼完整，再點「求解」
join-advice = 哪條邊對上了，就點那裡的藍點，讓它們一起移動
split = 拆開
picture-start = 步驟從這個擺法開始
change-picture = 重拼目標圖
picture-untouched = 請先把圖拼好：把每一塊拖到它該在的位置。
picture-impossible = 怎麼滑都拼不成這幅圖。是不是有兩塊放反了？
check-picture = 再檢查一下
picture-is-right = 圖沒有錯
picture-misassembled = 那玩具可能裝錯了。請把標出的兩塊取出來對調。
picture-twins = 這幅圖滑不出來。標出的兩塊看起來一樣嗎？
twins-alike = 一樣
twins-differ = 不一樣
picture-aim = 把圖拼好
picture-push = 把{ $tiles }{ $direction }推
picture-bring = { $line }：把{ $tiles }送回家
picture-solved = 圖拼好啦！
small-numbers = 在小塊上顯示編號
own-picture = 選圖片
no-picture = 不用我的圖片

## Blocks

blocks-name = 任意滑塊
blocks-how-to-copy = 用手指描出每個棋子，再設終點
blocks-size-rule = 任意滑塊每邊最多 10 格
blocks-shape-rule = 每個棋子必須連成一塊
blocks-already-solved = 已經在終點了。請點「設終點」，把終點拖到棋子最終要到的位置。
blocks-unsolvable = 無解：到不了這個終點。請對照玩具檢查每個棋子和終點。
blocks-aim = 擺成小圖裡的樣子
blocks-solved = 到終點啦！
mas-puzzle = 媽媽的謎題
    C. L. A. Diamond
moving-day = 搬家日
    Sam Loyd
pennant = 錦旗
    L. W. Hardy
century = 世紀
    John Conway
super-century = 超級世紀
    Gil Dogon
safari-board = 空白 Safari 棋盤
colour-slider = 彩色滑塊
race-board = 色塊競速

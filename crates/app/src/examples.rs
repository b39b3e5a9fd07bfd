//! Boards to try. A test checks each move count against the search.

use unjam_core::text::{self, Settings};
use unjam_core::{Layout, Toy};

use crate::Language;

pub struct Example {
    names: [&'static str; 2],
    text: &'static str,
    pub moves: usize,
}

impl Example {
    pub fn name(&self, language: Language) -> &'static str {
        language.pick(self.names)
    }

    pub fn layout(&self) -> Layout {
        // Unwrapping the error itself would put the code to print it into the page.
        let layout = text::read(self.text, &Settings::default()).ok();
        layout.expect("a test reads every example")
    }
}

pub fn of(toy: Toy) -> &'static [Example] {
    match toy {
        Toy::Cars => &CARS,
        Toy::Swap => &SWAP,
        Toy::Klotski => &KLOTSKI,
    }
}

const fn example(names: [&'static str; 2], text: &'static str, moves: usize) -> Example {
    Example { names, text, moves }
}

/// The last two are records found by Michael Fogleman.
const CARS: [Example; 5] = [
    example(["Stuck parent", "难倒家长"], ".BB..C/DE...C/DE.FFF/GGGA../..HAII/..HJJJ", 37),
    example(["Second example", "第二个例子"], ".B.A../.B.AC./.BDDC./.EEEC./..F.../GGFHH.", 20),
    example(["Warm-up", "热身"], "..O.../..O.B./AAO.B./....../.CC.../......", 4),
    example(["Hardest of all", "最难的一关"], "GBB.L./GHI.LM/GHIAAM/CCCK.M/..JKDD/EEJFF.", 51),
    example(["With a wall", "带一堵墙"], "IBBx../I..LDD/JAAL../J.KEEM/FFK..M/GGHHHM", 60),
];

const SWAP: [Example; 2] = [
    example(["One above the other", "一上一下"], "*.A/**B", 17),
    example(["Across the gap", "隔空相望"], "A.B/***", 12),
];

/// The best-known layout, then the other traditional ones from shortest to longest.
const KLOTSKI: [Example; 38] = [
    example(["Sword Across the Saddle", "横刀立马"], "BAAC/BAAC/DEEF/DGHF/I..J", 81),
    example(["A Great Retinue", "前呼后拥"], "BCAA/DDAA/EEFF/GGHH/..IJ", 22),
    example(["Wing to Wing", "比翼横空"], "BBAA/CCAA/DDEE/F.GH/I.JH", 28),
    example(["The Swift Come First", "捷足先登"], "BAAC/DAAE/.FF./GHIJ/GHIJ", 32),
    example(["Through Five Passes", "勇闯五关"], "BAAC/DAAE/FFGG/HHII/.JJ.", 34),
    example(["At Cao's Gates", "兵临曹营"], "BAAC/DAAE/FGGH/FIJH/.IJ.", 34),
    example(["Five Storm the Palace", "五将逼宫"], "BBCC/DAAE/DAAE/FGGH/I..J", 36),
    example(["Fair Wind", "一路顺风"], "BAAC/BAAD/EFFG/EHIG/.JI.", 39),
    example(["Four Hold the Passes", "四将连关"], "AABB/AACC/DEFF/DEGH/I..J", 39),
    example(["The Road Is Choked", "堵塞要道"], "BAAC/DAAE/FGHH/FGII/.JJ.", 40),
    example(["Blocked Front and Back", "前挡后阻"], "AABB/AACD/EFCG/EFHI/.JJ.", 42),
    example(["Pattering Rain", "雨声淅沥"], "BAAC/BAAD/EFFG/EH.G/IH.J", 47),
    example(["Troops Left and Right", "左右布兵"], "BAAC/DAAE/FGHI/FGHI/.JJ.", 54),
    example(["Besieged on All Sides", "四面楚歌"], "BCDE/BAAE/FAAG/HIIG/H..J", 56),
    example(["Marching On", "一路进军"], "BAAC/BAAD/EFGH/EFGI/.JJ.", 58),
    example(["Advance Abreast", "齐头并进"], "BAAC/BAAC/DEFG/HIIJ/H..J", 60),
    example(["Surrounded but Spared", "围而不歼"], "BAAC/BAAD/EFFG/EHIJ/.HI.", 62),
    example(["No Escape on Wings", "插翅难飞"], "BAAC/BAAD/EEFG/HIIJ/H..J", 62),
    example(["Calm Command", "指挥若定"], "BAAC/BAAC/DEEF/GHIJ/G..J", 70),
    example(["In the Peach Garden", "桃花园中"], "BAAC/DAAE/DFGE/HFGI/.JJ.", 70),
    example(["Camp on the East Road", "屯兵东路"], "AABC/AABC/DDEF/GHIJ/GH..", 71),
    example(["Generals Crowd the Camp", "将拥曹营"], ".AA./BAAC/BDEC/FDEG/HHIJ", 72),
    example(["Three Columns", "并分三路"], "BAAC/DAAE/DFFE/GHIJ/G..J", 72),
    example(["Two Bar the Road", "双将挡路"], "BAAC/BAAD/EFFG/EHHG/I..J", 73),
    example(["Ambush in the Lane", "夹道藏兵"], "AABC/AADC/EEFF/GGHH/I..J", 75),
    example(["Four Armies", "四路进兵"], "BAAC/DAAE/F.GG/F.HH/IIJJ", 77),
    example(["Watertight", "水泄不通"], "BAAC/BAAD/EEFF/GGHH/I..J", 79),
    example(["Sealed Bottle I", "守口如瓶之一"], "BAAC/BAAC/DE.F/GE.H/IIJJ", 81),
    example(["Horse Across the Pass", "横马当关"], "BAAC/BAAC/DDEE/FG.H/IG.J", 83),
    example(["Blocked at Every Turn", "兵挡将阻"], "BAAC/DAAC/EFFG/EHHI/.JJ.", 87),
    example(["No Door in the Earth", "入地无门"], "BAAC/BAAD/EFFG/HHII/.JJ.", 87),
    example(["Ridge upon Ridge", "层峦叠嶂"], "BAAC/BAAC/DEEF/GGHH/I..J", 98),
    example(["So Near", "近在咫尺"], "BCDE/FCDE/GGHI/JJAA/..AA", 98),
    example(["Sealed Bottle II", "守口如瓶之二"], "BAAC/DAAE/DF.E/GF.H/IIJJ", 99),
    example(["Line upon Line I", "层层设防之一"], "BAAC/BAAC/DEEF/GHHI/.JJ.", 102),
    example(["Swallow Leaves the Nest", "小燕出巢"], "BAAC/BAAC/DDEE/FGGH/I..J", 103),
    example(["Line upon Line II", "层层设防之二"], "BAAC/DAAE/DFFE/GHHI/.JJ.", 120),
    example(["The Winding Path", "峰回路转"], "BCDE/AAFE/AAFG/.HHG/.IJJ", 138),
];

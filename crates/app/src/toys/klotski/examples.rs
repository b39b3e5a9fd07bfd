//! Boards to try.

use crate::i18n::Label;
use crate::toys::editing::Example;

/// The best-known layout, then the other traditional ones from shortest to longest.
#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example { name: Label::SwordAcrossTheSaddle, text: "BAAC/BAAC/DEEF/DGHF/I..J", moves: 81, cells: 116 },
    Example { name: Label::AGreatRetinue, text: "BCAA/DDAA/EEFF/GGHH/..IJ", moves: 22, cells: 31 },
    Example { name: Label::WingToWing, text: "BBAA/CCAA/DDEE/F.GH/I.JH", moves: 28, cells: 39 },
    Example { name: Label::TheSwiftComeFirst, text: "BAAC/DAAE/.FF./GHIJ/GHIJ", moves: 32, cells: 47 },
    Example { name: Label::ThroughFivePasses, text: "BAAC/DAAE/FFGG/HHII/.JJ.", moves: 34, cells: 46 },
    Example { name: Label::AtCaosGates, text: "BAAC/DAAE/FGGH/FIJH/.IJ.", moves: 34, cells: 49 },
    Example { name: Label::FiveStormThePalace, text: "BBCC/DAAE/DAAE/FGGH/I..J", moves: 36, cells: 49 },
    Example { name: Label::FairWind, text: "BAAC/BAAD/EFFG/EHIG/.JI.", moves: 39, cells: 49 },
    Example { name: Label::FourHoldThePasses, text: "AABB/AACC/DEFF/DEGH/I..J", moves: 39, cells: 55 },
    Example { name: Label::TheRoadIsChoked, text: "BAAC/DAAE/FGHH/FGII/.JJ.", moves: 40, cells: 53 },
    Example { name: Label::BlockedFrontAndBack, text: "AABB/AACD/EFCG/EFHI/.JJ.", moves: 42, cells: 53 },
    Example { name: Label::PatteringRain, text: "BAAC/BAAD/EFFG/EH.G/IH.J", moves: 47, cells: 60 },
    Example { name: Label::TroopsLeftAndRight, text: "BAAC/DAAE/FGHI/FGHI/.JJ.", moves: 54, cells: 78 },
    Example { name: Label::BesiegedOnAllSides, text: "BCDE/BAAE/FAAG/HIIG/H..J", moves: 56, cells: 73 },
    Example { name: Label::MarchingOn, text: "BAAC/BAAD/EFGH/EFGI/.JJ.", moves: 58, cells: 81 },
    Example { name: Label::AdvanceAbreast, text: "BAAC/BAAC/DEFG/HIIJ/H..J", moves: 60, cells: 85 },
    Example { name: Label::SurroundedButSpared, text: "BAAC/BAAD/EFFG/EHIJ/.HI.", moves: 62, cells: 80 },
    Example { name: Label::NoEscapeOnWings, text: "BAAC/BAAD/EEFG/HIIJ/H..J", moves: 62, cells: 77 },
    Example { name: Label::CalmCommand, text: "BAAC/BAAC/DEEF/GHIJ/G..J", moves: 70, cells: 100 },
    Example { name: Label::InThePeachGarden, text: "BAAC/DAAE/DFGE/HFGI/.JJ.", moves: 70, cells: 100 },
    Example { name: Label::CampOnTheEastRoad, text: "AABC/AABC/DDEF/GHIJ/GH..", moves: 71, cells: 102 },
    Example { name: Label::GeneralsCrowdTheCamp, text: ".AA./BAAC/BDEC/FDEG/HHIJ", moves: 72, cells: 101 },
    Example { name: Label::ThreeColumns, text: "BAAC/DAAE/DFFE/GHIJ/G..J", moves: 72, cells: 92 },
    Example { name: Label::TwoBarTheRoad, text: "BAAC/BAAD/EFFG/EHHG/I..J", moves: 73, cells: 92 },
    Example { name: Label::AmbushInTheLane, text: "AABC/AADC/EEFF/GGHH/I..J", moves: 75, cells: 107 },
    Example { name: Label::FourArmies, text: "BAAC/DAAE/F.GG/F.HH/IIJJ", moves: 77, cells: 109 },
    Example { name: Label::Watertight, text: "BAAC/BAAD/EEFF/GGHH/I..J", moves: 79, cells: 114 },
    Example { name: Label::SealedBottleOne, text: "BAAC/BAAC/DE.F/GE.H/IIJJ", moves: 81, cells: 103 },
    Example { name: Label::HorseAcrossThePass, text: "BAAC/BAAC/DDEE/FG.H/IG.J", moves: 83, cells: 110 },
    Example { name: Label::BlockedAtEveryTurn, text: "BAAC/DAAC/EFFG/EHHI/.JJ.", moves: 87, cells: 118 },
    Example { name: Label::NoDoorInTheEarth, text: "BAAC/BAAD/EFFG/HHII/.JJ.", moves: 87, cells: 124 },
    Example { name: Label::RidgeUponRidge, text: "BAAC/BAAC/DEEF/GGHH/I..J", moves: 98, cells: 135 },
    Example { name: Label::SoNear, text: "BCDE/FCDE/GGHI/JJAA/..AA", moves: 98, cells: 124 },
    Example { name: Label::SealedBottleTwo, text: "BAAC/DAAE/DF.E/GF.H/IIJJ", moves: 99, cells: 131 },
    Example { name: Label::LineUponLineOne, text: "BAAC/BAAC/DEEF/GHHI/.JJ.", moves: 102, cells: 138 },
    Example { name: Label::SwallowLeavesTheNest, text: "BAAC/BAAC/DDEE/FGGH/I..J", moves: 103, cells: 134 },
    Example { name: Label::LineUponLineTwo, text: "BAAC/DAAE/DFFE/GHHI/.JJ.", moves: 120, cells: 158 },
    Example { name: Label::TheWindingPath, text: "BCDE/AAFE/AAFG/.HHG/.IJJ", moves: 138, cells: 179 },
];

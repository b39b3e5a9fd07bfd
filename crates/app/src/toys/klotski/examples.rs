//! Boards to try.

use crate::msg;
use crate::toys::example::Example;

/// The best-known layout, then the other traditional ones from shortest to longest.
#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example { name: msg!("sword-across-the-saddle"), text: "BAAC/BAAC/DEEF/DGHF/I..J", moves: 81, cells: 116 },
    Example { name: msg!("a-great-retinue"), text: "BCAA/DDAA/EEFF/GGHH/..IJ", moves: 22, cells: 31 },
    Example { name: msg!("wing-to-wing"), text: "BBAA/CCAA/DDEE/F.GH/I.JH", moves: 28, cells: 39 },
    Example { name: msg!("the-swift-come-first"), text: "BAAC/DAAE/.FF./GHIJ/GHIJ", moves: 32, cells: 47 },
    Example { name: msg!("through-five-passes"), text: "BAAC/DAAE/FFGG/HHII/.JJ.", moves: 34, cells: 46 },
    Example { name: msg!("at-caos-gates"), text: "BAAC/DAAE/FGGH/FIJH/.IJ.", moves: 34, cells: 49 },
    Example { name: msg!("five-storm-the-palace"), text: "BBCC/DAAE/DAAE/FGGH/I..J", moves: 36, cells: 49 },
    Example { name: msg!("fair-wind"), text: "BAAC/BAAD/EFFG/EHIG/.JI.", moves: 39, cells: 49 },
    Example { name: msg!("four-hold-the-passes"), text: "AABB/AACC/DEFF/DEGH/I..J", moves: 39, cells: 55 },
    Example { name: msg!("the-road-is-choked"), text: "BAAC/DAAE/FGHH/FGII/.JJ.", moves: 40, cells: 53 },
    Example { name: msg!("blocked-front-and-back"), text: "AABB/AACD/EFCG/EFHI/.JJ.", moves: 42, cells: 53 },
    Example { name: msg!("pattering-rain"), text: "BAAC/BAAD/EFFG/EH.G/IH.J", moves: 47, cells: 60 },
    Example { name: msg!("troops-left-and-right"), text: "BAAC/DAAE/FGHI/FGHI/.JJ.", moves: 54, cells: 78 },
    Example { name: msg!("besieged-on-all-sides"), text: "BCDE/BAAE/FAAG/HIIG/H..J", moves: 56, cells: 73 },
    Example { name: msg!("marching-on"), text: "BAAC/BAAD/EFGH/EFGI/.JJ.", moves: 58, cells: 81 },
    Example { name: msg!("advance-abreast"), text: "BAAC/BAAC/DEFG/HIIJ/H..J", moves: 60, cells: 85 },
    Example { name: msg!("surrounded-but-spared"), text: "BAAC/BAAD/EFFG/EHIJ/.HI.", moves: 62, cells: 80 },
    Example { name: msg!("no-escape-on-wings"), text: "BAAC/BAAD/EEFG/HIIJ/H..J", moves: 62, cells: 77 },
    Example { name: msg!("calm-command"), text: "BAAC/BAAC/DEEF/GHIJ/G..J", moves: 70, cells: 100 },
    Example { name: msg!("in-the-peach-garden"), text: "BAAC/DAAE/DFGE/HFGI/.JJ.", moves: 70, cells: 100 },
    Example { name: msg!("camp-on-the-east-road"), text: "AABC/AABC/DDEF/GHIJ/GH..", moves: 71, cells: 102 },
    Example { name: msg!("generals-crowd-the-camp"), text: ".AA./BAAC/BDEC/FDEG/HHIJ", moves: 72, cells: 101 },
    Example { name: msg!("three-columns"), text: "BAAC/DAAE/DFFE/GHIJ/G..J", moves: 72, cells: 92 },
    Example { name: msg!("two-bar-the-road"), text: "BAAC/BAAD/EFFG/EHHG/I..J", moves: 73, cells: 92 },
    Example { name: msg!("ambush-in-the-lane"), text: "AABC/AADC/EEFF/GGHH/I..J", moves: 75, cells: 107 },
    Example { name: msg!("four-armies"), text: "BAAC/DAAE/F.GG/F.HH/IIJJ", moves: 77, cells: 109 },
    Example { name: msg!("watertight"), text: "BAAC/BAAD/EEFF/GGHH/I..J", moves: 79, cells: 114 },
    Example { name: msg!("sealed-bottle-one"), text: "BAAC/BAAC/DE.F/GE.H/IIJJ", moves: 81, cells: 103 },
    Example { name: msg!("horse-across-the-pass"), text: "BAAC/BAAC/DDEE/FG.H/IG.J", moves: 83, cells: 110 },
    Example { name: msg!("blocked-at-every-turn"), text: "BAAC/DAAC/EFFG/EHHI/.JJ.", moves: 87, cells: 118 },
    Example { name: msg!("no-door-in-the-earth"), text: "BAAC/BAAD/EFFG/HHII/.JJ.", moves: 87, cells: 124 },
    Example { name: msg!("ridge-upon-ridge"), text: "BAAC/BAAC/DEEF/GGHH/I..J", moves: 98, cells: 135 },
    Example { name: msg!("so-near"), text: "BCDE/FCDE/GGHI/JJAA/..AA", moves: 98, cells: 124 },
    Example { name: msg!("sealed-bottle-two"), text: "BAAC/DAAE/DF.E/GF.H/IIJJ", moves: 99, cells: 131 },
    Example { name: msg!("line-upon-line-one"), text: "BAAC/BAAC/DEEF/GHHI/.JJ.", moves: 102, cells: 138 },
    Example { name: msg!("swallow-leaves-the-nest"), text: "BAAC/BAAC/DDEE/FGGH/I..J", moves: 103, cells: 134 },
    Example { name: msg!("line-upon-line-two"), text: "BAAC/DAAE/DFFE/GHHI/.JJ.", moves: 120, cells: 158 },
    Example { name: msg!("the-winding-path"), text: "BCDE/AAFE/AAFG/.HHG/.IJJ", moves: 138, cells: 179 },
];

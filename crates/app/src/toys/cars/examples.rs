//! Boards to try.

use crate::msg;
use crate::toys::example::Example;

/// The last two are records found by Michael Fogleman.
#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example { name: msg!("warm-up"), text: "..O.../..O.B./AAO.B./....../.CC.../......", moves: 4, cells: 9 },
    Example { name: msg!("side-streets"), text: ".B.A../.B.AC./.BDDC./.EEEC./..F.../GGFHH.", moves: 20, cells: 41 },
    Example { name: msg!("gridlock"), text: ".BB..C/DE...C/DE.FFF/GGGA../..HAII/..HJJJ", moves: 37, cells: 83 },
    Example { name: msg!("hardest-without-walls"), text: "GBB.L./GHI.LM/GHIAAM/CCCK.M/..JKDD/EEJFF.", moves: 51, cells: 81 },
    Example { name: msg!("hardest-with-a-wall"), text: "IBB#../I..LDD/JAAL../J.KEEM/FFK..M/GGHHHM", moves: 60, cells: 103 },
];

//! The long-published layouts, and boards to copy a Safari card or a pattern of colours onto.

use crate::msg;
use crate::toys::example::Example;

#[rustfmt::skip]
pub const EXAMPLES: &[Example] = &[
    Example { name: msg!("mas-puzzle"), text: "AAAXX/BBCCX/YDDEE/YYFFF/..G..>X03Y13", moves: 23, cells: 36 },
    Example { name: msg!("moving-day"), text: "AA..YY/AA..YY/BBCCXX/BBCCXX>X04Y24", moves: 17, cells: 34 },
    Example { name: msg!("pennant"), text: "XXAA/XXBB/CD../EFGG/EFHH>X30", moves: 59, cells: 83 },
    Example { name: msg!("century"), text: "AXXB/CXXD/CE.D/FE.G/HHII>X31", moves: 99, cells: 131 },
    Example { name: msg!("super-century"), text: "ABCD/AEXX/FEXX/FGGH/..II>X31", moves: 138, cells: 179 },
    Example { name: msg!("safari-board"), text: "......./......./XX...../XX...../......./......./.......>X25=", moves: 1, cells: 5 },
    Example { name: msg!("colour-slider"), text: "YRGR/RBYG/G.RB/YBGY>*RRRR/YYYY/GGGG/BBB.", moves: 27, cells: 27 },
    Example { name: msg!("race-board"), text: "WGYBO/RBOWG/YR.GB/OWRYR/GOBWY>*...../.ROG./.WYB./.ORW./.....", moves: 17, cells: 17 },
];

//! English. Why a text could not be read is worded as the command words it.

use unjam_core::{
    Cell, Colour, Count, Direction, Fault, Kind, Level, Line, ParityFix, Plain, Repair, Target, Toy,
};
use unjam_text::direction_word;
use unjam_text::{Problem, Warning};

use super::chinese::Chinese;
use super::label::Label;
use super::vocabulary::{
    Captions, Ending, Instruction, Leg, Move, Person, PieceName, Task, TextWords, Words,
};
use crate::common::{Counter, Guess, Length, Loss, Notice, Offer, TextNotice};

pub struct English;

const DAMAGED_LINK: &str = "This link is damaged or cut short. Ask for it to be sent again.";

impl Words for English {
    fn code(&self) -> &'static str {
        "en"
    }

    fn own_name(&self) -> &'static str {
        "English"
    }

    fn suits(&self, tag: &str) -> bool {
        tag.starts_with("en")
    }

    fn voices(&self) -> &'static [&'static str] {
        &["en-us", "en-gb", "en-*"]
    }

    fn usual_exit_side(&self) -> Direction {
        Direction::Right
    }

    fn label(&self, label: Label) -> &'static str {
        match label {
            Label::Title => "Unjam: solve the sliding-car toy",
            Label::ChooseToy => "Which toy?",
            Label::Camera => "Copy from a photo",
            Label::More => "More",
            Label::Close => "Close",
            Label::Board => "Board",
            Label::Turn => "Turn",
            Label::Undo => "Undo",
            Label::Clear => "Clear",
            Label::Hint => "Hint",
            Label::Solve => "Solve",
            Label::Cancel => "Cancel",
            Label::Edit => "Edit",
            Label::Back => "Back",
            Label::Next => "Next",
            Label::NewPuzzle => "New puzzle",
            Label::Harder => "Harder",
            Label::Another => "Another",
            Label::WayPhoto => "Photo",
            Label::WayDraw => "Draw",
            Label::Level => "Level",
            Label::MyBox => "My box",
            Label::NotYours => "Not your pieces? Change them",
            Label::PrintCards => "Print cards",
            Label::Print => "Print",
            Label::OtherCards => "Other cards",
            Label::Solutions => "Solutions",
            Label::PrintAdvice => "One page of cards and one of solutions, on A4 or Letter.",
            Label::Done => "Done",
            Label::Cars => "Cars",
            Label::Trucks => "Trucks",
            Label::FewerCars => "Fewer cars",
            Label::MoreCars => "Add a car",
            Label::FewerTrucks => "Fewer trucks",
            Label::MoreTrucks => "Add a truck",
            Label::BoxAdvice => "Tap a piece to change its colour, or fill the box from:",
            Label::BoxChanged => "Your box has changed.",
            Label::BoxFromPhoto => "A photo",
            Label::BoxFromBoard => "This board",
            Label::CommonBox => "The usual set",
            Label::PhotoOfBox => "Put all your cars and trucks on the board first.",
            Label::UsePieces => "These are my pieces",
            Label::Play => "Play",
            Label::Pause => "Pause",
            Label::Slower => "Slower",
            Label::Faster => "Faster",
            Label::StartHinting => "Hints only",
            Label::PlacePiece => "Now tap the board where it goes",
            Label::PlaceExit => "Now tap the rim where the exit is",
            Label::GeneralCaption => Chinese.label(label),
            Label::WayType => "Type",
            Label::GapKey => "Gap",
            Label::Goal => "Goal",
            Label::GapLast => "Gap last",
            Label::GapFirst => "Gap first",
            Label::Spiral => "Spiral",
            Label::HomeScreenWhy => "On your home screen, Unjam keeps your puzzles.",
            Label::HomeScreenHow => "Tap Share, then Add to Home Screen.",
            Label::HomeScreenAdd => "Add to home screen",
            Label::OwnGoal => "Your own",
            Label::Size => "Size",
            Label::Way => "How to solve it",
            Label::Shortest => "Shortest",
            Label::RowByRow => "Row by row",
            Label::NotProven => "Not proven shortest",
            Label::Prove => "Find the shortest",
            Label::Car => "Car",
            Label::Truck => "Truck",
            Label::Wall => "Wall",
            Label::Exit => "Exit",
            Label::Soldier => "Soldier",
            Label::General => "General",
            Label::Big => "Cao Cao",
            Label::Layouts => "Layouts",
            Label::CarAcross => "Car, across",
            Label::CarUpright => "Car, upright",
            Label::TruckAcross => "Truck, across",
            Label::TruckUpright => "Truck, upright",
            Label::GeneralAcross => "General, across",
            Label::GeneralUpright => "General, upright",
            Label::Rotate => "Turn piece",
            Label::Colour => "Colour",
            Label::MakeTarget => "Make target",
            Label::Delete => "Delete",
            Label::ColourPiece => "Give it a colour",
            Label::GuessAgain => "Another guess",
            Label::Share => "Share",
            Label::Examples => "Examples",
            Label::Recent => "Recent boards",
            Label::Paste => "Paste or open",
            Label::CopyBoard => "Copy the board",
            Label::CopySteps => "Copy the steps",

            Label::ReadAloud => "Read aloud",
            Label::Count => "Shortest by",
            Label::CountMoves => "Fewest moves",
            Label::CountCells => "Fewest cells",
            Label::Language => "Language",
            Label::Rows => "Rows",
            Label::Columns => "Columns",
            Label::Gaps => "Gaps",
            Label::FewerRows => "Fewer rows",
            Label::MoreRows => "Add a row",
            Label::FewerColumns => "Fewer columns",
            Label::MoreColumns => "Add a column",
            Label::FewerGaps => "Fewer gaps",
            Label::MoreGaps => "Add a gap",
            Label::Steps => "Steps",
            Label::HiddenStep => "Your move",
            Label::Older => "Older boards",
            Label::Deleted => "Deleted",
            Label::TapToDelete => "Tap a board to delete it.",
            Label::DrawOwn => "Draw my own",
            Label::PuzzleText => "Puzzle text",
            Label::PasteHere => "Paste a board here, such as\n..B...\nAAB...",
            Label::OpenFile => "Open a file",
            Label::FileUnreadable => "That file could not be opened.",
            Label::FileEmpty => "That file is empty.",
            Label::FileNotText => "That file is not text. For a picture, use the camera button.",
            Label::UseLayout => "Use this layout",
            Label::CopyByHand => "Press and hold to copy",
            Label::Copy => "Copy",
            Label::Photo => "Check the photo",
            Label::TakePhoto => "Take a photo",
            Label::ChoosePhoto => "Choose a picture",
            Label::OtherPhoto => "Another photo",
            Label::OtherPicture => "Another picture",
            Label::PhotoAim => "From straight above",
            Label::PhotoWhat => {
                "Get the whole board in. It reads cars on 6 by 6, Klotski and number tiles: a toy, a card or a screenshot."
            }
            Label::PhotoLoading => "Fetching the picture reader…",
            Label::PhotoReading => "Reading the photo…",
            Label::PhotoCorrectTarget => "Wrong ★ or exit? Tap the correct car, or the rim.",
            Label::PhotoCorrectExit => "Wrong exit? Tap the rim where it is.",
            Label::PhotoCorrectLater => "Check the numbers. You can exchange any two next.",
            Label::PhotoDoubtful => "Check each “?”, and tap it if it is right.",
            Label::PhotoSteep => "Pieces may be hidden: a photo from straight above is safer.",
            Label::PhotoNoBoard => "No board found in that picture.",
            Label::PhotoNoPieces => "That board seems to have no pieces on it.",
            Label::PhotoOtherToy => {
                "That seems to be another size or toy. Only 6 by 6 cars, Klotski and number tiles can be read."
            }
            Label::PhotoPlaceHandles => {
                "Drag the four dots to the corners of the grid, or draw it by hand."
            }
            Label::PhotoKept => "The earlier picture is kept.",
            Label::PhotoTooLarge => {
                "That picture is too large: the limit is 40 MB and 120 megapixels."
            }
            Label::PhotoNotAnImage => {
                "That file is not a picture that this browser can open, or it is damaged."
            }
            Label::PhotoHeic => {
                "This browser can’t open HEIC pictures. Take a screenshot of it and choose that, or take a new photo from here."
            }
            Label::PhotoNoReader => {
                "The picture reader could not be loaded. Check the connection and try again."
            }
            Label::DrawByHand => "Draw by hand",
            Label::PhotoLayout => "The layout as read",
            Label::TopLeftCorner => "Top left corner",
            Label::TopRightCorner => "Top right corner",
            Label::BottomRightCorner => "Bottom right corner",
            Label::BottomLeftCorner => "Bottom left corner",
            Label::StuckParent => "Stuck parent",
            Label::SecondExample => "Second example",
            Label::WarmUp => "Warm-up",
            Label::HardestOfAll => "Hardest of all",
            Label::WithAWall => "With a wall",
            Label::OneAboveTheOther => "One above the other",
            Label::AcrossTheGap => "Across the gap",
            Label::SwordAcrossTheSaddle => "Sword Across the Saddle",
            Label::AGreatRetinue => "A Great Retinue",
            Label::WingToWing => "Wing to Wing",
            Label::TheSwiftComeFirst => "The Swift Come First",
            Label::ThroughFivePasses => "Through Five Passes",
            Label::AtCaosGates => "At Cao's Gates",
            Label::FiveStormThePalace => "Five Storm the Palace",
            Label::FairWind => "Fair Wind",
            Label::FourHoldThePasses => "Four Hold the Passes",
            Label::TheRoadIsChoked => "The Road Is Choked",
            Label::BlockedFrontAndBack => "Blocked Front and Back",
            Label::PatteringRain => "Pattering Rain",
            Label::TroopsLeftAndRight => "Troops Left and Right",
            Label::BesiegedOnAllSides => "Besieged on All Sides",
            Label::MarchingOn => "Marching On",
            Label::AdvanceAbreast => "Advance Abreast",
            Label::SurroundedButSpared => "Surrounded but Spared",
            Label::NoEscapeOnWings => "No Escape on Wings",
            Label::CalmCommand => "Calm Command",
            Label::InThePeachGarden => "In the Peach Garden",
            Label::CampOnTheEastRoad => "Camp on the East Road",
            Label::GeneralsCrowdTheCamp => "Generals Crowd the Camp",
            Label::ThreeColumns => "Three Columns",
            Label::TwoBarTheRoad => "Two Bar the Road",
            Label::AmbushInTheLane => "Ambush in the Lane",
            Label::FourArmies => "Four Armies",
            Label::Watertight => "Watertight",
            Label::SealedBottleOne => "Sealed Bottle I",
            Label::HorseAcrossThePass => "Horse Across the Pass",
            Label::BlockedAtEveryTurn => "Blocked at Every Turn",
            Label::NoDoorInTheEarth => "No Door in the Earth",
            Label::RidgeUponRidge => "Ridge upon Ridge",
            Label::SoNear => "So Near",
            Label::SealedBottleTwo => "Sealed Bottle II",
            Label::LineUponLineOne => "Line upon Line I",
            Label::SwallowLeavesTheNest => "Swallow Leaves the Nest",
            Label::LineUponLineTwo => "Line upon Line II",
            Label::TheWindingPath => "The Winding Path",
        }
    }

    fn toy(&self, toy: Toy) -> &'static str {
        match toy {
            Toy::Cars => "Cars",
            Toy::Swap => "Card swap",
            Toy::Klotski => "Klotski",
            Toy::Tiles => "Number tiles",
        }
    }

    fn how_to_copy(&self, toy: Toy) -> &'static str {
        match toy {
            Toy::Cars => "Swipe across cells to draw a car",
            Toy::Swap => {
                "Drag a card onto another, or onto the gap, until the board matches yours. A and B must change places."
            }
            Toy::Klotski => "Tap for a soldier, swipe for a general, swipe diagonally for Cao Cao",
            Toy::Tiles => "Drag a tile onto another to exchange them",
        }
    }

    fn how_to_hold(&self, exit_side: Direction) -> &'static str {
        match exit_side {
            Direction::Up => "Hold the toy with its exit at the top",
            Direction::Right => "Hold the toy with its exit on the right",
            Direction::Down => "Hold the toy with its exit at the bottom",
            Direction::Left => "Hold the toy with its exit on the left",
        }
    }

    fn colour(&self, colour: Colour) -> &'static str {
        colour.name()
    }

    fn person(&self, person: Person) -> &'static str {
        match person {
            Person::CaoCao => "Cao Cao",
            Person::General(general) => general.name(),
        }
    }

    /// The toy's own pieces are in Chinese, so ours match them.
    fn captions(&self, person: Person) -> Captions {
        Captions { large: Chinese.person(person).into(), small: self.person(person).into() }
    }

    fn home(&self, card: Target) -> String {
        format!("{} here", card.letter())
    }

    fn notice(&self, notice: &Notice) -> String {
        let fixed = match notice {
            Notice::Fault(Fault::NoTarget) => {
                "Which car must get out? Draw it in line with the exit, or tap a car, then Make target."
            }
            Notice::Fault(Fault::TargetOutOfLane { .. }) => {
                "The ★ car is not in line with the exit. Drag the exit to it, or tap another car, then Make target."
            }
            Notice::Fault(Fault::NoBigPiece) => {
                "Cao Cao is missing. Swipe diagonally across four empty cells to add him."
            }
            Notice::Fault(Fault::NoGap) => "There is no gap. Add one under More.",
            Notice::Fault(fault @ (Fault::NumberTwice { .. } | Fault::StrayNumber { .. })) => {
                return format!(
                    "{}. Tap the wrong tile to mend it.",
                    Problem::Fault(fault.clone())
                );
            }
            Notice::Fault(fault) => return fault_sentence(fault),
            Notice::AboutText(remark) => remark.in_language(self.code()),
            Notice::NoTextReader => {
                "The text reader could not be loaded. Check the connection and try again."
            }
            Notice::EmptyBoard(Toy::Tiles) => "The board is empty. Type your toy’s numbers first.",
            Notice::EmptyBoard(_) => {
                "The board is empty. Swipe across cells to copy your toy’s pieces first."
            }
            Notice::AlreadySolved(Toy::Cars) => {
                "Already solved: the ★ car is at the exit. If yours isn’t, check the ★ and the exit."
            }
            Notice::AlreadySolved(Toy::Swap) => "Already solved: A and B are where they must end.",
            Notice::AlreadySolved(Toy::Klotski) => {
                "Already solved: Cao Cao is at the exit. Move him to where he starts."
            }
            Notice::AlreadySolved(Toy::Tiles) => "Already solved: every tile is in its place.",
            Notice::Impossible(ParityFix { exchange: [first, second], goal }) => {
                let other_goal = if goal.is_some() { ", or change the goal" } else { "" };
                return format!(
                    "Impossible, like half of all shuffles. Check for a miscopy. If there is none, lift out {first} and {second} and exchange them{other_goal}."
                );
            }
            Notice::Miscopied(guess) => return format!("No solution. {}", question(guess)),
            Notice::Unsolvable(Toy::Swap) => {
                "No solution: A and B have no room to pass each other. Add a row, a column or a gap under More."
            }
            Notice::Unsolvable(_) => {
                "No solution. That usually means a piece is miscopied; compare each one with the toy."
            }
            Notice::Limit => {
                "The search reached its memory limit before finding a solution. Your board is unchanged."
            }
            Notice::NoRoom => "There is no room for that here.",
            Notice::Changed { loss, has_new_target } => {
                let star = has_new_target.then(|| "The ★ is on another car now.".to_owned());
                return Vec::from_iter(loss.map(lost).into_iter().chain(star)).join(" ");
            }
            Notice::Detour { left } => {
                return format!("That was a different move. {} left.", self.length(*left));
            }
            Notice::Replaced => {
                "This board came from a link. Your own is kept under More, in Recent boards."
            }
            Notice::Resumable { stop: counter, .. } => {
                return format!("You stopped at {} on this board.", self.counter(*counter));
            }
            Notice::OtherLooks(_) => "Your own colours and names are kept.",
            Notice::DamagedLink => DAMAGED_LINK,
            Notice::NewerLink => {
                "This link needs a newer Unjam. Go online, close this page and open the link again."
            }
            Notice::StorageDamaged => {
                "Some saved data could not be read. A copy of it has been kept."
            }
            Notice::StorageNewer => {
                "A newer Unjam saved your boards. They are untouched, and nothing is saved here."
            }
            Notice::StorageFailed => {
                "This browser can’t save. The page’s address still holds your board."
            }
            Notice::StorageFull => {
                "Storage is full, so nothing new is saved. Delete some Recent boards, under More."
            }
            Notice::LinkCopied => "Link copied. Paste it into a message.",
            Notice::TextCopied => "Copied.",
            Notice::Doubtful => {
                "Each ? was hard to see. Correct it, or tap it to say that it is right."
            }
        };
        fixed.into()
    }

    fn offer(&self, offer: Offer) -> &'static str {
        match offer {
            Offer::Dismiss => "OK",
            Offer::Edit => "Edit",
            Offer::UndoEdit | Offer::UndoMove => "Undo",
            Offer::Repair => "Yes, fix it",
            Offer::Exchange => "Exchange them",
            Offer::Restore => "Restore",
            Offer::UseNewLooks => "Use the new",
            Offer::Resume => "Continue",
        }
    }

    fn searching(&self, positions: usize) -> String {
        let thousands = positions / 1000;
        let about = match thousands {
            0 => positions.to_string(),
            1..1000 => format!("{thousands},000"),
            _ => format!("{},{:03},000", thousands / 1000, thousands % 1000),
        };
        format!("Searching… {about} positions tried")
    }

    fn length(&self, Length { amount, count }: Length) -> String {
        match count {
            Count::Moves => counted(amount, "move"),
            Count::Cells => counted(amount, "cell"),
        }
    }

    fn counter(&self, Counter { number, total }: Counter) -> String {
        match total.count {
            Count::Moves => format!("{number} of {}", total.amount),
            Count::Cells => format!("{number} of {}", self.length(total)),
        }
    }

    fn go_to(&self, counter: Counter) -> String {
        format!("Go to {}", self.counter(counter))
    }

    fn place(&self, cell: Cell) -> String {
        cell.to_string()
    }

    fn cell(&self, cell: Cell, piece: Option<&PieceName>) -> String {
        capitalised(format!("{cell}: {}", piece.map_or("empty".into(), subject)))
    }

    fn step(&self, Move { piece, legs, ending }: &Move) -> String {
        let leg = |leg: &Leg| match leg.cells {
            Some(cells) => format!("{} {cells}", direction_word(leg.direction)),
            None => direction_word(leg.direction).into(),
        };
        let is_push = matches!(piece, PieceName::Tiles(_));
        let pause = if matches!(piece, PieceName::At(..)) { "," } else { "" };
        let (piece, way) =
            (subject(piece) + pause, legs.iter().map(leg).collect::<Vec<_>>().join(", then "));
        capitalised(match ending {
            Ending::Stops if is_push => format!("push {piece} {way}"),
            Ending::Stops => format!("{piece} {way}"),
            Ending::LeavesFirst if legs.is_empty() => format!("{piece} drives out first"),
            Ending::LeavesFirst => format!("{piece} {way} and drives out first"),
            Ending::DrivesOut | Ending::Escapes(None) => format!("{piece} {way} and out!"),
            Ending::Escapes(Some(side)) => {
                format!("{piece} {way}, then {} and out!", direction_word(*side))
            }
        })
    }

    fn numbered_step(&self, number: usize, step: &Move, label: Option<&str>, from: Cell) -> String {
        let label = label.map(|label| format!("{}, ", Plain(label))).unwrap_or_default();
        format!("{number}. {} ({label}from {from})", self.step(step))
    }

    fn instruction(&self, instruction: &Instruction) -> String {
        match instruction {
            Instruction::SetUp { .. } => "Set up your toy like this".into(),
            Instruction::Aim(toy) => aim(*toy).into(),
            Instruction::Wait => "Finding the way on…".into(),
            Instruction::ToGo(length) => format!("{} to go", self.length(*length)),
            Instruction::Ask { piece: piece @ PieceName::At(..), .. } => {
                format!("What is in the way of {}?", object(piece))
            }
            Instruction::Ask { piece, .. } => format!("What is in {}’s way?", object(piece)),
            Instruction::FirstGet { piece, direction } => {
                let way = direction.map(|way| format!(" {}", direction_word(way)));
                format!("First get {}{} to here", object(piece), way.unwrap_or_default())
            }
            Instruction::MovePiece { piece, .. } => format!("Move {}", object(piece)),
            Instruction::Make { step, .. } | Instruction::Push { step, .. } => self.step(step),
            Instruction::Stage(stage) => task(stage),
            Instruction::Solved { toy: Toy::Tiles, .. } => "All in order! Well done!".into(),
            Instruction::Solved { toy: Toy::Cars, .. } => "It’s out! Well done!".into(),
            Instruction::Solved { toy: Toy::Swap, .. } => "Swapped! Well done!".into(),
            Instruction::Solved { toy: Toy::Klotski, .. } => "Cao Cao is free!".into(),
        }
    }

    fn aside(&self, instruction: &Instruction) -> String {
        match instruction {
            Instruction::SetUp { fleet: Some(fleet), .. } => {
                match (counted(fleet.cars + 1, "car"), fleet.trucks) {
                    (cars, 0) => format!("Fetch {cars}"),
                    (cars, trucks) => format!("Fetch {cars} and {}", counted(trucks, "truck")),
                }
            }
            Instruction::SetUp { toy, fleet: None } => format!("{}, there or here", aim(*toy)),
            Instruction::Aim(_) | Instruction::ToGo(_) => "Slide a piece, or tap Hint".into(),
            Instruction::Ask { blocks: Some(piece), .. }
            | Instruction::MovePiece { blocks: Some(piece), .. } => {
                format!("It is in the way of {}", object(piece))
            }
            Instruction::Ask { blocks: None, left, .. } => {
                format!("It can be solved in {}", self.length(*left))
            }
            Instruction::MovePiece { blocks: None, .. } => "Tap Hint again to see where".into(),
            Instruction::FirstGet { .. } => "What is in its way?".into(),
            Instruction::Make { makes_room_for: Some(piece), is_for_later: true, .. } => {
                format!("Makes room for {} later", object(piece))
            }
            Instruction::Make { makes_room_for: Some(piece), .. } => {
                format!("Makes room for {}", object(piece))
            }
            Instruction::Make { makes_room_for: None, .. } => String::new(),
            Instruction::Stage(Task { line: Line::Corner, .. }) => {
                "They can only go round in a ring".into()
            }
            Instruction::Stage(Task { tiles, .. }) if tiles.len() == 2 => {
                "Line them up by the corner, then turn them in".into()
            }
            Instruction::Stage(_) => "Keep bringing the gap round in front of it".into(),
            Instruction::Push { task: Some(stage), .. } => {
                format!("{}\n{}", task(stage), self.aside(&Instruction::Stage(stage.clone())))
            }
            Instruction::Push { .. } | Instruction::Wait => String::new(),
            Instruction::Solved { toy: Toy::Tiles, moves, cells: Some(cells) } => {
                format!("Solved in {}, {}", counted(*moves, "move"), counted(*cells, "slide"))
            }
            Instruction::Solved { moves, cells: None, .. } => {
                format!("Solved in {}", counted(*moves, "move"))
            }
            Instruction::Solved { moves, cells: Some(cells), .. } => {
                format!("Solved in {}, {}", counted(*moves, "move"), counted(*cells, "cell"))
            }
        }
    }

    fn piece(&self, piece: &PieceName) -> String {
        capitalised(subject(piece))
    }

    fn pace(&self, seconds: u32) -> String {
        format!("{seconds} s a step")
    }

    fn level(&self, level: Level) -> String {
        format!("Level {}", level.number())
    }

    fn start(&self, level: Level) -> String {
        format!("Start level {}", level.number())
    }

    fn range(&self, least: usize, most: Option<usize>) -> String {
        match most {
            Some(most) => format!("{least} to {most} moves"),
            None => format!("{least} moves or more"),
        }
    }

    fn slides(&self, amount: usize) -> String {
        counted(amount, "slide")
    }

    fn range_of_slides(&self, least: usize, most: Option<usize>) -> String {
        match most {
            Some(most) => format!("{least} to {most} slides"),
            None => format!("{least} slides or more"),
        }
    }

    fn too_small(&self, wanted: Level, hardest: Option<Level>) -> String {
        let Some(hardest) = hardest else {
            return "Your box is too small for any puzzle. Add a car or a truck.".into();
        };
        format!(
            "Your box is too small for level {}. The hardest that it allows is level {}.",
            wanted.number(),
            hardest.number()
        )
    }
}

fn aim(toy: Toy) -> &'static str {
    match toy {
        Toy::Cars => "Get the ★ car out",
        Toy::Swap => "Make A and B change places",
        Toy::Klotski => "Get Cao Cao to the exit",
        Toy::Tiles => "Put the tiles in order",
    }
}

fn task(Task { line, tiles }: &Task) -> String {
    let together = if tiles.len() == 2 { " together" } else { "" };
    let tiles = listing(tiles);
    match line {
        Line::Row(row) => format!("Row {}: bring {tiles} home{together}", row + 1),
        Line::Column(column) => format!("Column {}: bring {tiles} home{together}", column + 1),
        Line::Corner => format!("Last corner: turn {tiles} into place"),
    }
}

/// "7, 3 and 12".
fn listing(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

impl TextWords for English {
    fn text_notice(&self, notice: &TextNotice) -> String {
        match notice {
            TextNotice::Misread(cause) => problem(cause),
            TextNotice::Assumed(warnings) => {
                warnings.iter().map(assumption).collect::<Vec<_>>().join(" ")
            }
            TextNotice::DamagedLink => DAMAGED_LINK.into(),
            TextNotice::ShortLink(size) => {
                let rule = "This link seems to be cut short: its board has only";
                format!("{rule} {} rows. Check it, or ask for it again.", size.rows)
            }
            TextNotice::UnreadableLink(cause) => {
                format!("This link is damaged. {}", problem(cause))
            }
        }
    }
}

fn fault_sentence(fault: &Fault) -> String {
    let sentence = format!("{}.", Problem::Fault(fault.clone()));
    match fault {
        // These begin with the user's label, whose case must stay.
        Fault::Shape { .. } | Fault::Overlap { .. } => sentence,
        _ => capitalised(sentence),
    }
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Fault(fault) => fault_sentence(fault),
        // These begin with the user's label too.
        Problem::Bent { .. } | Problem::TwoPlaces { .. } => format!("{problem}."),
        _ => capitalised(format!("{problem}.")),
    }
}

/// In the page the user corrects the board, where the command's user corrects the text.
fn assumption(warning: &Warning) -> String {
    match warning {
        Warning::OtherTarget { other, .. } => {
            format!(
                "Check the ★: the target may be {} instead. Tap it, then Make target.",
                Plain(other)
            )
        }
        Warning::AssumedExit(_) => "The exit’s place is a guess. Drag it if it is wrong.".into(),
        _ => capitalised(format!("{warning}.")),
    }
}

fn question(guess: &Guess) -> String {
    let noun = noun(guess.kind);
    match guess.suspect.repair {
        Repair::Redraw(_) => format!("Is this {noun} really like this, as the dashes show?"),
        Repair::Remove => format!("Is this {noun} one too many?"),
        Repair::Aim(_) if guess.is_target => "Is the exit really at the dashed arrow?".into(),
        Repair::Aim(_) => format!("Must this {noun} get out instead, at the dashed arrow?"),
    }
}

fn lost(loss: Loss) -> String {
    match loss {
        Loss::Piece => "Piece removed.".into(),
        Loss::CutOff(pieces) => format!("{} no longer fitted.", counted(pieces, "piece")),
        Loss::Everything => "Board cleared.".into(),
        Loss::Arrangement => "The cards were dealt afresh.".into(),
    }
}

fn subject(piece: &PieceName) -> String {
    match piece {
        PieceName::Person(person) => English.person(*person).into(),
        PieceName::Card(person, card) => format!("{} ({})", English.person(*person), card.letter()),
        PieceName::Coloured(kind, colour) => format!("{} {}", colour.name(), noun(*kind)),
        PieceName::Starred(kind) => format!("the ★ {}", noun(*kind)),
        PieceName::Outlined(kind, Some(colour)) => {
            format!("this {} {}", colour.name(), noun(*kind))
        }
        PieceName::Outlined(kind, None) => format!("this {}", noun(*kind)),
        PieceName::Marked(kind) => format!("the {} marked ◆", noun(*kind)),
        PieceName::Numbered(kind, number) => format!("{} number {number}", noun(*kind)),
        PieceName::At(kind, Some(colour), cell) => {
            format!("the {} {} at {cell}", colour.name(), noun(*kind))
        }
        PieceName::At(kind, None, cell) => format!("the {} at {cell}", noun(*kind)),
        PieceName::Lettered(kind, label) => format!("{} {}", noun(*kind), Plain(label)),
        PieceName::Any(kind) => noun(*kind).into(),
        PieceName::Tiles(numbers) => listing(numbers),
    }
}

/// "Blue truck left 3" needs no article, but "Move the blue truck" does.
fn object(piece: &PieceName) -> String {
    match piece {
        PieceName::Coloured(..) => format!("the {}", subject(piece)),
        _ => subject(piece),
    }
}

fn noun(kind: Option<Kind>) -> &'static str {
    match kind {
        Some(Kind::Car) => "car",
        Some(Kind::Truck) => "truck",
        Some(Kind::Wall) => "wall",
        Some(Kind::Soldier) => "soldier",
        Some(Kind::General) => "general",
        Some(Kind::Tile) => "tile",
        Some(Kind::Big | Kind::Card) | None => "piece",
    }
}

fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

//! When each part of the fixed markup shows.

use strum::{EnumString, VariantArray};

/// An element shows when all the words of its `data-when` hold. It spells them with hyphens, and
/// puts `!` before one that must not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    Home,
    Editor,
    Player,
    /// The board is half drawn or half solved.
    Midway,
    /// The user may choose between hints and steps.
    ChoosesHelp,
    /// Every step is shown.
    Telling,
    /// The user is finding the moves of a game.
    Game,
    /// The guide is showing the solution of a game.
    ShowsGame,
    /// Nothing has been done yet in a puzzle that was made for the family's box.
    Fetching,
    /// The game's finish has earned a vehicle, or has reached new scenery.
    Rewarded,
    HasPrize,
    SeveralPlayers,
    /// The board is the family's own, and so may have a card's number.
    Numberable,
    Numbered,
    /// The board has been kept, and can be played as a game.
    Playable,
    Running,
    /// The pieces no longer stand as they did at the start.
    Moved,
    Solved,
    CanBeHarder,
    HasChart,
    Muted,
    Searching,
    Empty,
    HasVoice,

    /// More time might show a shorter way.
    Provable,

    // The controls that a toy asks for.
    Turnable,
    Resizable,
    HasGaps,
    HasWalls,
    HasExit,
    HasTray,
    HasKeypad,
    /// The goal stands beside the words, as a small board.
    ShowsGoal,
    ShowsGoalPicture,
    HasFaces,
    /// The tiles make a picture, which may still be a jigsaw, with a tile chosen that can be joined.
    IsPicture,
    Assembling,
    CanJoin,
    CanPark,
    HasParking,
    /// Some numbers are still to be typed, or a tile is to be typed again.
    Typing,
    HasTaughtWay,
    /// Most people play a known layout, so the tray offers the examples.
    StartsFromExamples,
    /// The tray and new puzzles have the family's box of vehicles.
    HasBox,
    /// The user says where pieces must end, and whether they keep to lanes.
    HasGoals,
    /// A toy like this one may have other sizes and shapes.
    CanBeBlocks,
    /// A picture stands beside the board, to be copied.
    HasModel,

    // The row under the board.
    Tray,
    /// The palette, asked for or after a swipe.
    Colours,
    Selected,
    Words,
    Offer,
    OtherOffer,
    Changed,

    // The selected piece.
    CanRotate,
    CanColour,
    CanBeTarget,
    CanName,
    CanDelete,
    /// Blocks that were read from a photo may be joined and split.
    CanRecut,
    LacksGoal,
    HasGoal,

    // The dialog of puzzles.
    ListingRecent,
    ListingClassics,
    ListingPath,
    HasCards,
    HasRecent,
    Naming,
    Deleting,
    HasOlder,

    // The dialog of players.
    EditingPlayers,

    // The camera.
    Camera,
    Scanning,
    /// Scan has a question about what it has read. It may be about doubts, which Solve accepts.
    Asking,
    Doubting,
    /// The phone is not being held.
    Standing,
    SettingUp,
    HasTorch,
    HasOtherLens,
    /// Scan can read a board like this.
    Readable,
    /// The live camera can follow this board.
    Followable,
    /// No camera can be opened.
    LacksCamera,

    // The picture's dialog.
    HasPicture,
    Unread,
    /// The camera app has lost a photo.
    Interrupted,
    /// The pieces that have been read may be those of a Blocks puzzle.
    MayBeBlocks,
    /// The picture may be read again as blocks, or as picture tiles.
    MayShowBlocks,
    MayBePicture,
    /// It was read by its seams, and its rows and columns may be corrected.
    ReadBySeams,
    ForBox,
    /// The picture is of a toy that looks different from the player's board.
    ForPlayer,

    // The box's dialog.
    VehicleChosen,
    BoxChanged,

    // The dialog of cards.
    OneCard,
}

impl Condition {
    /// A word of a `data-when`, and whether it must hold.
    pub fn parse(word: &str) -> Option<(Self, bool)> {
        Some((word.trim_start_matches('!').parse().ok()?, !word.starts_with('!')))
    }

    pub(crate) fn those_that_hold(all: impl IntoIterator<Item = (Self, bool)>) -> Vec<Self> {
        all.into_iter().filter_map(|(condition, holds)| holds.then_some(condition)).collect()
    }
}

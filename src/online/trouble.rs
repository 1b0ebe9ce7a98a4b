//! What can keep two players apart.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The name could not be looked up, or no route leads there.
    NoNetwork,
    NoAnswer,
    NotARelay,
    /// Nobody came to the meeting that a guest's code names.
    NobodyThere,
    WrongCode,
    OutOfTries,
    PortInUse,
    CannotListen,
    OurVersionIsOlder,
    TheirVersionIsOlder,
    WaitedTooLong,
    /// A connection ended, or fell silent.
    Lost,
    FriendLeft,
    /// A flood, a message that makes no sense, or an illegal move.
    Misbehaved,
    /// The two records of the game cannot both be true.
    OutOfStep,
}

impl Trouble {
    /// Whoever caused it may have been a stranger, so a host tells of it and waits on.
    pub fn is_about_a_caller(self) -> bool {
        matches!(self, Self::WrongCode | Self::OurVersionIsOlder | Self::TheirVersionIsOlder)
    }
}

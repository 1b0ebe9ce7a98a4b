//! Who has asked for an undo, a draw or a rematch since the log's last entry.

use crate::app::Seat;
use crate::online::Offer;

#[derive(Clone, Debug, Default)]
pub struct Offers {
    /// By the seat that asks.
    open: [Option<Offer>; 2],
    /// With the seat that asked. These cannot be made again.
    declined: Vec<(Seat, Offer)>,
}

impl Offers {
    pub fn by(&self, seat: Seat) -> Option<Offer> {
        self.open[seat as usize]
    }

    pub fn was_declined(&self, seat: Seat, offer: Offer) -> bool {
        self.declined.contains(&(seat, offer))
    }

    /// Whether it is now open. It is not while another is, so that an answer is to the one that was seen.
    pub(super) fn make(&mut self, seat: Seat, offer: Offer) -> bool {
        let is_allowed = self.by(seat).is_none() && !self.was_declined(seat, offer);
        if is_allowed {
            self.open[seat as usize] = Some(offer);
        }
        is_allowed
    }

    pub(super) fn decline(&mut self, asker: Seat) -> Option<Offer> {
        let offer = self.open[asker as usize].take()?;
        self.declined.push((asker, offer));
        Some(offer)
    }

    pub(super) fn lapse(&mut self) {
        self.open = [None; 2];
    }
}

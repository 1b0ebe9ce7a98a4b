//! Positions in the forms that searching needs. They know the rules, and no learned weights.

pub mod misere;
pub mod ordering;
pub mod patterns;

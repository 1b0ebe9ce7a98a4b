//! The numbers that steer the searches. They decide what is looked at first and how deeply, so no
//! proof depends on them. Scores, logits and depths are in 256ths of a bit.

use super::model::lines::Depth;

#[derive(Clone, Copy)]
#[cfg_attr(any(test, feature = "train"), derive(serde::Serialize, serde::Deserialize))]
pub struct Parameters {
    pub alpha_beta: AlphaBeta,
    pub history: History,
    pub mcts: Mcts,
    pub misere: Misere,
    pub threats: Threats,
}

impl Default for Parameters {
    fn default() -> Self {
        PARAMETERS
    }
}

pub const PARAMETERS: Parameters = Parameters {
    alpha_beta: AlphaBeta {
        move_cost: Depth(155),
        best_move_surprise: Depth(321),
        hash_move_surprise: Depth(58),
        pruned_below: Depth(-806),
        horizon_under_threat: Depth(-499),
        quiet_moves_from: Depth(234),
        ahead: Reduction { margin: 205, percent: 187 },
        ahead_under_threat: Reduction { margin: 274, percent: 70 },
        behind: Reduction { margin: 239, percent: 88 },
    },
    history: History {
        killer_bonus: 162,
        counter_bonus: 107,
        largest_record: 693,
        refutation_rate: 46,
        miss_rate: 25,
        full_surprise: 254,
    },
    mcts: Mcts {
        exploration: 0.099,
        caution: 0.155,
        first_uncertainty: 0.59,
        prior_visits: 0.83,
        minimax_share: 0.39,
        least_share: 0.026,
    },
    misere: Misere { width: 6, bits_per_safe_cell: 0.25 },
    threats: Threats {
        depth_step: Depth(512),
        quiet_cost: Depth(1280),
        winning_log_odds: 768,
        work_of_a_threat: 1.0,
        work_of_a_quiet_threat: 3.0,
        nodes_to_shorten_a_four: 200,
    },
};

#[derive(Clone, Copy)]
#[cfg_attr(any(test, feature = "train"), derive(serde::Serialize, serde::Deserialize))]
pub struct AlphaBeta {
    /// What every move uses up, beside its surprise.
    pub move_cost: Depth,
    /// The most surprise that counts against a move once it looks best.
    pub best_move_surprise: Depth,
    /// The surprise that counts against the table's move.
    pub hash_move_surprise: Depth,
    /// A move that would leave less depth than this is not tried.
    pub pruned_below: Depth,
    /// An evaluation is least sure where the mover must answer a threat, so the search goes on.
    pub horizon_under_threat: Depth,
    /// With less depth than this, only threats and blocks are worth the policy's time.
    pub quiet_moves_from: Depth,
    pub ahead: Reduction,
    pub ahead_under_threat: Reduction,
    pub behind: Reduction,
}

/// Where the evaluation lies more than `margin` from the window, the depth falls by a percentage
/// of the excess.
#[derive(Clone, Copy)]
#[cfg_attr(any(test, feature = "train"), derive(serde::Serialize, serde::Deserialize))]
pub struct Reduction {
    pub margin: i32,
    pub percent: i32,
}

/// Corrections to the policy's logits, from what has refuted other lines.
#[derive(Clone, Copy)]
#[cfg_attr(any(test, feature = "train"), derive(serde::Serialize, serde::Deserialize))]
pub struct History {
    pub killer_bonus: i32,
    pub counter_bonus: i32,
    /// A move's record drifts towards this, up when it refutes and down when it fails to.
    pub largest_record: i32,
    /// The thousandths of the distance that a record drifts each time.
    pub refutation_rate: i32,
    pub miss_rate: i32,
    /// A refutation that the policy expected teaches nothing, and one this surprising the most.
    pub full_surprise: i32,
}

#[derive(Clone, Copy)]
#[cfg_attr(any(test, feature = "train"), derive(serde::Serialize, serde::Deserialize))]
pub struct Mcts {
    /// How much a move's uncertainty adds when choosing where to look.
    pub exploration: f32,
    /// How much it takes away when choosing what to play.
    pub caution: f32,
    /// The uncertainty of a move that only the network has evaluated.
    pub first_uncertainty: f32,
    /// How many visits that evaluation counts as.
    pub prior_visits: f32,
    /// How far each result is drawn towards the best reply's value, as minimax would have it.
    pub minimax_share: f32,
    /// The least that a new result counts, so that old ones from a shallower tree fade.
    pub least_share: f32,
}

#[derive(Clone, Copy)]
#[cfg_attr(any(test, feature = "train"), derive(serde::Serialize, serde::Deserialize))]
pub struct Misere {
    /// How many of the best-looking moves the search tries at each node.
    pub width: usize,
    /// A rough guess at the log-odds that a lead of one safe cell is worth.
    pub bits_per_safe_cell: f32,
}

/// For the threat prover.
#[derive(Clone, Copy)]
#[cfg_attr(any(test, feature = "train"), derive(serde::Serialize, serde::Deserialize))]
pub struct Threats {
    pub depth_step: Depth,
    /// What an attacking move that makes no threat costs, besides its surprise.
    pub quiet_cost: Depth,
    /// Where the attacker's evaluation falls short of these log-odds, the depth falls by as much.
    pub winning_log_odds: i32,
    /// The first proof number of a three or a four, and of any other move, for each bit of surprise.
    pub work_of_a_threat: f32,
    pub work_of_a_quiet_threat: f32,
    /// For each four of a win by fours, to find a shorter one.
    pub nodes_to_shorten_a_four: u64,
}

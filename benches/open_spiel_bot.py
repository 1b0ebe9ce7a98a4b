"""OpenSpiel's C++ MCTSBot as an opponent for benches/ultimate.rs.

Usage: python open_spiel_bot.py SECONDS SEED
Reads one ultimate move list a line, and answers each with a cell.
"""

import sys

import pyspiel

UCT_C = 1.4
seconds, seed = float(sys.argv[1]), int(sys.argv[2])
game = pyspiel.load_game("ultimate_tic_tac_toe")
evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
bot = pyspiel.MCTSBot(game, evaluator, UCT_C, 10**9, 1000, True, seed, False, max_wall_clock_time=seconds)


def must_choose_board(state):
    """OpenSpiel makes a free choice of board an action of its own."""
    return state.action_to_string(state.legal_actions()[0]).startswith("Choose")


print("ready", flush=True)
for line in sys.stdin:
    state = game.new_initial_state()
    for cell in line.split():
        col, row = ord(cell[0]) - ord("a"), int(cell[1]) - 1
        if must_choose_board(state):
            state.apply_action(row // 3 * 3 + col // 3)
        board = row % 3 * 3 + col % 3
        state.apply_action(board)

    # One search serves both actions of a free choice, so that every move gets the same time.
    root = bot.mcts_search(state)
    best = root.best_child()
    if must_choose_board(state):
        board = best.action
        state.apply_action(board)
        place = best.best_child().action if best.children else bot.step(state)
    else:
        place = best.action
    print(f"{chr(ord('a') + board % 3 * 3 + place % 3)}{board // 3 * 3 + place // 3 + 1}", flush=True)

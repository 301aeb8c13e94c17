import pickle
import random
import sys

import pytest

from cookiewidgets import BotError, box, simulate, swap
from cookiewidgets.learner.redirect import CUT, MOST_PRINTED_A_GAME, MOST_PRINTED_A_MOVE
from prepared_games import state, wander

GREEDY = swap.bots.greedy_bot


@pytest.mark.parametrize(
    ("kind", "options"), [(swap, {}), (swap, {"hot_hands": True}), (box, {"patience": 30})]
)
def test_a_seed_gives_one_game_and_leaves_random_alone(kind, options):
    bots, before = [kind.bots.greedy_bot] * 2, random.getstate()
    first, again, other = (simulate(kind.Game, bots, seed=seed, **options) for seed in (1, 1, 2))
    assert first == again != other
    assert first.ending == "won"
    assert first.game_at(0).deal == kind.Game(seed=1).deal
    assert random.getstate() == before


def test_without_a_seed_games_differ():
    assert simulate(swap.Game, [GREEDY] * 2) != simulate(swap.Game, [GREEDY] * 2)


def test_the_stream_that_bots_draw_from_is_not_the_one_that_dealt():
    states = []

    def noting_bot(view):
        states.append(random.getstate())
        return view.legal_moves[0]

    simulate(swap.Game, [noting_bot] * 2, seed=1, max_rounds=1)
    assert states[0] != random.Random(1).getstate()


@pytest.mark.parametrize("kind", [swap, box])
def test_greedy_beats_random(kind):
    bots = [kind.bots.random_bot, kind.bots.greedy_bot]
    assert [simulate(kind.Game, bots, seed=seed).winner for seed in range(8)] == [1] * 8


def test_a_position_is_played_on_from_a_copy():
    game = wander(swap.Game(seed=1), 5)
    before = state(game)
    record = simulate(game, [GREEDY] * 2, seed=1)
    assert record.ending == "won"
    assert state(record.game_at(5)) == state(game) == before


def test_a_class_is_made_afresh_for_each_seat_and_game():
    made = []

    class Careful:
        def __init__(self):
            self.seats = set()
            made.append(self)

        def __call__(self, view):
            self.seats.add(view.seat)
            return GREEDY(view)

    for seed in (1, 2):
        assert simulate(swap.Game, [Careful] * 2, seed=seed).names == ("Careful", "Careful")
    assert [bot.seats for bot in made] == [{0}, {1}, {0}, {1}]


def dividing_bot(view):
    return 1 / 0


def silent_bot(view):
    GREEDY(view)


def quitting_bot(view):
    sys.exit()


def far_bot(view):
    return swap.Look(7)


def undecided_bot(view):
    return view.legal_moves


def card_bot(view):
    return view.sheet[0]


class UnspeakableError(Exception):
    def __str__(self):
        return self.missing


def unspeakable_bot(view):
    raise UnspeakableError


class NeedyBot:
    def __init__(self, level):
        self.level = level


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (dividing_bot, r"raised ZeroDivisionError.*\nLine \d+, in dividing_bot: return 1 / 0"),
        (silent_bot, "silent_bot returned None instead of a move"),
        (quitting_bot, "raised SystemExit"),
        (NeedyBot, "NeedyBot raised TypeError.*level"),
        (far_bot, r"Look\(7\), which breaks a rule. You have no stack 7"),
        (undecided_bot, r"instead of one move.\n.*\nWhat to change: Return just one"),
        (card_bot, r"returned a card, .*\nLine \d+, in card_bot: return view.sheet"),
        (unspeakable_bot, r"raised UnspeakableError\nLine"),
    ],
)
def test_a_fault_names_the_cause_and_keeps_the_game(bot, message):
    before, screen = random.getstate(), sys.stdout
    with pytest.raises(BotError, match=message) as caught:
        simulate(swap.Game, [GREEDY, bot], seed=1)
    fault = pickle.loads(pickle.dumps(caught.value))
    assert (fault.seat, fault.record.fault, fault.record.ending) == (1, str(fault), None)
    assert (random.getstate(), sys.stdout) == (before, screen)


def test_an_interrupt_is_no_fault_and_puts_everything_back():
    def interrupted_bot(view):
        raise KeyboardInterrupt

    before, screen = random.getstate(), sys.stdout
    with pytest.raises(KeyboardInterrupt):
        simulate(swap.Game, [interrupted_bot] * 2, seed=1)
    assert (random.getstate(), sys.stdout) == (before, screen)


def test_what_a_bot_prints_is_shown_and_kept_by_move(capsys):
    def chatty_bot(view):
        print("holding", view.holding)
        return view.legal_moves[0]

    record = simulate(swap.Game, [GREEDY, chatty_bot], seed=1, max_rounds=1)
    assert record.printed == {2: "holding None\n", 3: "holding 0\n"}
    assert capsys.readouterr().out == "holding None\nholding 0\n"


def test_a_flood_of_printing_is_cut(capsys):
    def flooding_bot(view):
        print("x" * 10_000)
        return view.legal_moves[0]

    record = simulate(swap.Game, [flooding_bot] * 2, seed=1)
    assert record.printed[0] == "x" * MOST_PRINTED_A_MOVE + CUT
    assert len(capsys.readouterr().out) <= MOST_PRINTED_A_GAME + len(CUT)


@pytest.mark.timeout(20)
def test_in_a_browser_an_endless_bot_is_stopped_with_its_line(monkeypatch):
    def endless_bot(view):
        while view:
            pass

    monkeypatch.setattr("cookiewidgets.play.simulate.IN_A_BROWSER", True)
    monkeypatch.setattr("cookiewidgets.play.simulate.SECONDS_IN_A_BROWSER", 0.05)
    with pytest.raises(BotError, match=r"still going after 0.05 seconds.*\n.*while view"):
        simulate(swap.Game, [GREEDY, endless_bot])

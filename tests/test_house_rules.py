"""A subclass of a game is the game that is played, everywhere."""

import pytest

import cookiewidgets as cw
from cookiewidgets import box, swap
from cookiewidgets.screens.replays.replay import ReplayScreen
from cookiewidgets.screens.tables.swap_table import SwapTable
from prepared_games import near_sets, state, trade, wander

GREEDY = swap.bots.greedy_bot


class FirstSet(swap.Game):
    """The first set wins."""

    def who_has_won(self):
        return next((seat for seat, sets in enumerate(self.finished) if sets), None)


class FewCards(box.Game):
    def __init__(self, *arguments, cards=2, **options):
        super().__init__(*arguments, **options)
        self.cards = cards

    def who_has_won(self):
        return self.won.index(self.cards) if self.cards in self.won else None


class TenthMove(swap.Game):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.movers = []

    def apply(self, seat, move):
        super().apply(seat, move)
        self.movers.append(seat)

    def who_has_won(self):
        return self.movers[-1] if len(self.movers) == 9 else None


def sets_in(game):
    return sum(map(len, game.finished))


@pytest.mark.parametrize(
    ("kind", "bot", "options"),
    [
        (FirstSet, GREEDY, {}),
        (TenthMove, GREEDY, {}),
        (FewCards, box.bots.greedy_bot, {"cards": 1}),
    ],
)
def test_a_record_and_its_replay_follow_the_subclass(kind, bot, options):
    record = cw.simulate(kind, [bot] * 2, seed=1, **options)
    ordinary = cw.simulate(kind.__base__, [bot] * 2, seed=1)
    assert record.moves == ordinary.moves[: len(record.moves)] != ordinary.moves
    replay = ReplayScreen(record)
    replay.position = len(record.moves) - 1
    assert not replay.game.over
    replay.position += 1
    assert (type(replay.game), replay.game.winner) == (kind, record.winner)
    assert replay.snapshot()["line"].endswith("wins!")


def test_what_a_subclass_stores_is_copied_and_imagined():
    game = wander(TenthMove(seed=1), 4)
    for twin in (game.copy(), game.view(0).imagine()):
        assert wander(twin, 50).move_count == 10
    assert len(game.movers) == 4
    assert FewCards(cards=3).view(0).imagine().cards == 3


def test_chance_plays_the_subclass():
    view = FirstSet(seed=1).view(0)
    assert cw.chance(lambda game: sets_in(game) == 1, view, rounds=200, trials=20).value == 1


def test_a_table_plays_the_subclass_and_says_its_rule():
    deal = near_sets()
    table = SwapTable(game=FirstSet.from_deal(deal.deal, deal.options))
    table.play(swap.Look(0))
    table.play(trade("rFish bOwl"))
    assert table.snapshot()["prompt"]["line"] == "You win!"
    assert "The first set wins." in table.rules()[0]
    assert type(cw.CookieBox(game=FewCards).game) is FewCards


def test_saving_is_refused_with_the_reason(tmp_path):
    with pytest.raises(ValueError, match=r"FirstSet cannot be saved. A record holds no code"):
        cw.simulate(FirstSet, [GREEDY] * 2).save(tmp_path / "game.json")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("kind", [swap.Game, box.Game])
def test_the_games_declare_all_that_they_store_and_can_be_rewound(kind):
    game = wander(kind(seed=1), 300)
    assert vars(game).keys() <= kind._FIELDS
    assert state(game.rewound()) == state(kind(seed=1))


def test_a_tournament_and_a_check_play_the_subclass_in_their_workers():
    class Local(FirstSet):
        """It cannot be imported, like one in a notebook."""

    def picky_bot(view):
        return view.legal_moves[0] if view.imagine().house_rule and view.hand else None

    result = cw.tournament(Local, {"a": GREEDY, "b": GREEDY}, deals=5, seed=1, workers=1)
    assert result.notes == []
    ends = [record.game_at(-1) for record in result.losses("a")]
    assert {(type(game), sets_in(game), game.over) for game in ends} == {(Local, 1, True)}
    assert cw.check_bot(FewCards, box.bots.greedy_bot, cards=1).ok
    assert "returned None" in repr(cw.check_bot(Local, picky_bot))


def test_an_error_in_the_subclass_is_blamed_on_no_bot():
    class Broken(swap.Game):
        def who_has_won(self):
            return self.finished[9]

    with pytest.raises(ValueError, match=r"Broken raised IndexError.*\n.*in who_has_won: return"):
        cw.tournament(Broken, {"a": GREEDY, "b": GREEDY}, deals=1, workers=1)

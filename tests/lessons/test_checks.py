"""Likely mistakes are recognized, and no mistake breaks a check."""

# ruff: noqa: E501 (the table of slips has one to a line)

import ast
import sys

import pytest

import cookiewidgets as cw
from clicks import click
from cookiewidgets import box, swap
from cookiewidgets.lessons import Wrong, check, hint, ready
from cookiewidgets.lessons.answers import function_calls
from cookiewidgets.lessons.define import loading, variant_faults
from cookiewidgets.lessons.session import COURSE
from course import LESSONS, Kernel, answered, answers, cells

# An exercise, a slip to make in its answer, and some words that the check should reply with.
SLIPS = """
three_turns | ("Pig", "red"), swap.Card("Owl", "yellow") | ("Owl", "red"), swap.Card("Owl", "yellow") | No win in three
hold_back | "Cat", "red" | "Bee", "yellow" | the very card
hold_back | "Owl", "green" | "Cat", "green" | three Owls
switches_only | puzzle.play(box.Switch(3, 4)) | [puzzle.play(box.Switch(3, 4)) for _ in range(3)] | in 5 moves
one_cell_wrong | box.Flip(8)) | box.Flip(0)); puzzle.play(box.Flip(8)) | more than 3
one_cell_wrong | box.Flip(8)) | box.Flip(0)) | 3 moves, and no match
par_eight | [2, 7, 8] | [2, 7, 8, 0, 0] | par is 8
two_pairs | comb(sets, 2) | sets * (sets - 1) | same stack
two_pairs | comb(sets, 2) | 21 | two_pairs(3)
rival_has_it | 12 / 20 | 0.5 | before you looked
two_pairs | comb(sets, 2) | comb(7, 2) | `7`, which is the same on every call, in place of `sets`
rival_has_it | 12 / 20 | 12 | from 0 to 1
rival_has_it | 12 / 20 | "three fifths" | needs a chance
rival_has_it | 12 / 20 | 12 / 28 - 8 | Brackets are missing from `12 / 28 - 8`
rival_has_it | 12 / 20 | lambda: 12 / 20 | is a function
chance_given | if fact(world) | if fact | `fact` is a function, and yours never calls it
chance_given | event(world) | event | never calls it
chance_in | (4 - len(view.known[seat][stack])) | len(view.known[seat][stack]) | that you do not know
chance_in | (4 - len(view.known[seat][stack])) | 4 - len(view.known[seat][stack]) | Brackets are missing
chance_in | len(view.unseen) | len(later.unseen) | `later`, which is the same on every call
chance_given | len(kept) | len(worlds) | all the worlds
chance_given | for world in kept | for world in worlds | that you kept
after_two_looks | 12 / 16 | 4 / 5 | all of that stack's share
chance_in | (4 - len(view.known[seat][stack])) | 4 | takes up a place
both_mine | 7 / 19 | 8 / 20 | independent
one_turn | 24 | 28 | in your stack
first_on | (turn - 1) | turn - 1 | Brackets are missing
first_on | * p | * (1 / 6) | `1 / 6`, which is the same on every call, in place of `p`
done_by | 1 - (1 - p) ** turns | 0.665 | never uses its argument `turns`
ceiling | (4 + 12) | 4 + 12 | Brackets are missing
first_on | (turn - 1) | turn | one miss too many
first_on | ** | ^ | a power is written
done_by | 1 - (1 - p) ** turns | turns * p | twice
from_a_pair | + 6 | * 2 | second wait is longer
ceiling | (4 + 12) | 12 | start on the sheet
better_model | (turns - 1) | turns | one turn fewer
patterns | 6**9 | 9**6 | nine choices among six
patterns | ** | ^ | a power is written
carriers | kinds or token.down in kinds | kinds | underside
carriers | token.up in kinds or token.down in kinds | (token.up in kinds) + (token.down in kinds) | still one token
can_make | cells > | cells >= | Just enough
can_make | in groups | in groups[:6] | every group
can_make | in groups | in groups[:21] | every group
arrangements | factorial(count) | count | more than 3 ways
my_tokens | AD AE AF BD BE BF CD CE CF | AB BC CA DE EF FD AD BE CF | only 5 tokens
my_tokens | CF | CE | three tokens
matching_pairs | a.character == b.character | True | every two cards
matching_pairs | a.character == b.character | a == b | never equal
matching_pairs | a.character == b.character | a.color == b.color | Colors
best_swap | max( | min( | Another swap scores
best_swap | move.applied_to(view.hand) | view.hand | Another swap scores
best_swap | return | _ = | None
best_swap | return max | return (lambda *a, key: max(*a, key=key) if any(map(key, *a)) else None) | every swap scores 0
best_swap | return max | return 0 and max | Return one of
can_make | return False | return "no" | `True` or `False`
my_tokens | CF | C | not a token
all_plans | return found | return len(plan) and found | Return a list
all_plans | return [plan] | return [plan[0]] | list of token numbers
all_plans | return [plan] | return [plan + plan] | a token twice
all_plans | return [plan] | return [plan[1:]] | each of the nine
all_plans | return [plan] | return [plan[::-1]] | your plan gives it
shortest | box.Ring() | box.Ring | gave `Ring` itself
shortest | box.Ring() | "ring" | not a legal move
shortest | box.Ring() | box.Flip(0) | did not ring
shortest | if view.matches | if True | rang before
hand_in | random.choice(view.legal_moves) | 3 | not a move
risk | return hits / trials | return has_three | never called it
roaming_bot | random.choice(view.legal_moves) | view.legal_moves[-1] | still stuck
roaming_bot | random.choice(view.legal_moves) | swap.Look(random.randrange(3)) | finished set
roaming_bot | random.choice(view.legal_moves) | random.randrange(3) | refused
best_gain | - matching_pairs(stack) | - 0 | score afterward
memory | best_gain(view.stacks[look.stack], view.sheet) | 0 | gains most
memory | best_gain(view.stacks[look.stack], view.sheet) | matching_pairs(view.stacks[look.stack]) | stuck
memory | is None: | == (): | TypeError
is_done | .up == | == | token with a cookie
is_done | all( | any( | All nine
free_tokens | and i not in plan | and True | in the plan already
free_tokens | .has(cookie) | .up == cookie | underside
free_tokens | [i for | [grid[i] for | numbers
all_plans | found += all_plans(grid, order, plan + [i]) | found.append(all_plans(grid, order, plan + [i])) | nests
all_plans | found += | found = | where there are
cycles | if cell not in seen: | if cell not in seen and plan[cell] != cell: | stays put
shortest | min(all_plans | max(all_plans | cheapest
shortest | if view.matches | if view.grid == view.order | KeyError
win_rate | / len(winners) | / (winners.count(0) + winners.count(1)) | draw is a game
margin | 2 * sqrt | sqrt | one standard error
margin | 2 * sqrt | 1.96 * sqrt | rounds it to 2
games_needed | 2500 | 500 | root of five
games_needed | 2500 | 50 | square root
games_needed | 2500 | 2495 | Try your number
games_needed | 2500 | 2,500 | no comma
fair_rate | seed) == 1 | seed) == 0 | seat 1
fair_rate | (2 * len(seeds)) | len(seeds) | two games
hand_in | random.choice(view.legal_moves) | view.legal_moves[0] | never picked up
hand_in | random.choice | rand.choice | NameError
peeking | range(20, len | range(len(winners), len | only at the end
peeking | len(winners) + 1 | len(winners) | last game
peeking | not low <= 0.5 <= high | low > 0.5 | Either side
peeking | [:games] | [games - 20 : games] | all the games so far
peeking | len(winners) + 1 | 21 | only once
peeking | range(20, | range(0, | in peeking: low, high
peeking | not low <= 0.5 <= high | 0.5 not in (low, high) | 10 of the first 20 and 20 of the first 40
prior_of | * comb(21, 4 - k) | * 1 | rest of the stack
prior_of | comb(21, | comb(24, | not Pigs
update | / total | / 1 | add up to 1
update | prior[h] * likelihood[h] | likelihood[h] | forgets the prior
danger | 1 - view.seat | view.seat | your own cards
danger | seen.character == card.character | seen == card | by character
danger | sum(seen.character == card.character for stack in their_stacks for seen in stack) | max(sum(seen.character == card.character for seen in stack) for stack in their_stacks) | all three
risk | == 3 | >= 2 | should be near
risk | view.imagine() | view.imagine(random.Random(1)) | new game in each trial
risk | hits / trials | hits | share
features | "theirs" | "rival" | has the key `"theirs"`
features | theirs * their_sets | theirs | Keep `"danger"
features | theirs = max | theirs = sum | keep the largest
features | each in my_other_stacks | each in my_other_stacks[:1] | your `"elsewhere"`
shuffled_gap | pooled[len(first) :] | pooled | all the rest
shuffled_gap | gap(pooled[: len(first)], pooled[len(first) :]) | gap(first, second) | again and again
resampled_mean | random.choices | random.sample | with replacement
resampled_mean | k=len(values) | k=3 | as many values
resampled_mean | k=len(values) | k=1 | as many values
resampled_mean | fmean( | list( | one number
after_leaving | 1 - likelihood[h] | likelihood[h] | did make
after_leaving | {h: 1 - likelihood[h] for h in prior} | 1 - likelihood | whole dict
after_leaving | {h: 1 - likelihood[h] for h in prior} | likelihood.update({h: 1 - likelihood[h] for h in prior}) or likelihood | changes the list or dict
after_leaving | update(prior, {h: 1 - likelihood[h] for h in prior}) | {h: 1 - p for h, p in update(prior, likelihood).items()} | not the posterior
after_leaving | update(prior, {h: 1 - likelihood[h] for h in prior}) | prior | evidence too
"""


def reply_to(slip, worked):
    name, right, wrong, _ = slip.split(" | ")
    (lesson,) = (lesson for lesson in LESSONS if name in answers(lesson))
    answer = answers(lesson)[name]
    assert right in answer
    cell = cells(lesson.read_text("utf-8"), "code")[name]
    slipped = answer.replace(right, wrong)
    return repr(Kernel(worked(lesson)[0].names).run(answered(cell, slipped)))


@pytest.fixture(scope="module")
def slips(worked):
    """The reply to each slip, and every line of the course's own judges that made a reply."""
    lines, usual = set(), Wrong.__init__

    def noting(self, *given, **named):
        frame = sys._getframe(1)
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        usual(self, *given, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Wrong, "__init__", noting)
        replies = {slip: reply_to(slip, worked) for slip in SLIPS.strip().splitlines()}
        for name in "three_turns", "hold_back", "par_eight":
            assert repr(check(name)).startswith("Not yet.")
        assert "Three are enough" in repr(check("three_turns", won_slowly()))
    return replies, lines


def won_slowly():
    table = COURSE["three_turns"].table()
    cat, owl = swap.Card("Cat", "red"), swap.Card("Owl", "yellow")
    first = table.game.sheet[0]
    for stack, give, take in (0, cat, first), (1, owl, cat):
        table.play(swap.Look(stack))
        table.play(swap.Swap(give, take))
    spare = next(card for card in table.game.sheet if card != owl)
    for move in swap.Look(0), swap.Swap(first, spare), swap.Look(0), swap.Swap(spare, owl):
        table.play(move)
    return table


@pytest.mark.parametrize("slip", SLIPS.strip().splitlines())
def test_a_likely_mistake_is_named(slip, slips):
    assert slips[0][slip].startswith("Not quite.")
    assert slip.split(" | ")[-1] in slips[0][slip]


def test_every_reply_of_a_judge_can_be_reached(slips):
    written = {
        (str(path), node.lineno)
        for path in loading.LESSON_FOLDERS.glob("*/exercises.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Wrong", "NotYet")
    }
    assert len(written) > 30
    assert written - slips[1] == set()


@pytest.mark.parametrize("name", COURSE)
def test_a_definition_is_sound_and_each_listed_mistake_gets_its_own_reply(name):
    exercise = COURSE[name]
    assert variant_faults.failure(exercise.variant(None)) is None
    assert list(variant_faults.clashes(exercise.variant(None))) == []
    for reply, mistake in exercise.mistakes.items():
        given = exercise.variant(None).mistake(reply) if exercise.is_personal else mistake
        assert exercise.mark(given).mistake == reply
    if exercise.otherwise:
        stray = (lambda *case: -7) if exercise.kind == "function" else 0.0123
        assert exercise.otherwise in exercise.mark(stray).message


@pytest.mark.parametrize(
    ("name", "right", "rough"),
    [
        ("one_turn", "4 / 24", "0.17"),
        ("from_a_pair", "+ 6", "+ 1 / 0.17"),
        ("first_on", "(1 - p) ** (turn - 1) * p", "round((1 - p) ** (turn - 1) * p, 2)"),
        ("done_by", "1 - (1 - p) ** turns", "round(1 - (1 - p) ** turns, 1)"),
        ("better_model", "4 / 24", "0.17"),
        (
            "prior_of",
            "comb(3, k) * comb(21, 4 - k) / comb(24, 4)",
            "round(comb(3, k) * comb(21, 4 - k) / comb(24, 4), 3)",
        ),
    ],
)
def test_a_right_answer_that_is_rounded_too_far_is_not_called_wrong(name, right, rough, worked):
    reply = reply_to(f"{name} | {right} | {rough} | ", worked)
    assert reply.startswith("Nearly.")
    assert "If you rounded" in reply


def test_a_formula_with_a_long_decimal_or_a_type_with_dots_in_it_passes(worked):
    assert reply_to("better_model | 4 / 24 | 0.1667 | ", worked).startswith("Ding!")
    typed = (
        "two_pairs | sets):\n    return comb(sets, 2) | sets: tuple[int, ...]):\n    return 1 | "
    )
    assert reply_to(typed, worked).startswith("Not quite.")


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("games_needed", 2501),
        ("games_needed", 1 / (0.1 * 0.2) ** 2),
        ("my_tokens", "ad, ae, af, bd, be, bf, cd, ce, cf"),
    ],
)
def test_a_right_answer_passes_however_it_is_written(name, answer):
    assert check(name, answer)


def test_every_exercise_that_lists_no_mistakes_has_one_above():
    tried = {slip.split(" | ")[0] for slip in SLIPS.strip().splitlines()}
    assert tried >= {name for name, each in COURSE.items() if not (each.options or each.mistakes)}


@pytest.mark.parametrize("name", [name for name in COURSE if COURSE[name].options])
def test_a_question_has_one_right_button_and_a_reply_for_each(name):
    screen = check(name).widget._screen
    replies = {str(click(screen, "choose", option=option)["reply"]) for option in screen.options}
    assert len(replies) == len(screen.options)
    assert sum("Ding!" in reply for reply in replies) == 1


@pytest.mark.parametrize("name", COURSE)
def test_nonsense_is_never_right_and_never_raises(name):
    for answer in None, "<b>?", -1, float("nan"), [], object, lambda *_: "<b>?", lambda *_: 0:
        note = check(name, answer)
        assert not note
        assert "<b>?" not in note.html()


@pytest.mark.parametrize(
    ("body", "reply"),
    [
        ("while True: pass", "loop endless"),
        ("while True: print('spam')", "loop endless"),
        ("return 1 / 0", "Line 2, in f: return 1 / 0"),
        ("raise SystemExit", "SystemExit"),
        ("return input()", "cannot type"),
        ("return f(*given)", "RecursionError"),
        ("print(1)", "Printing is not returning"),
    ],
)
@pytest.mark.parametrize("name", ["first_on", "memory"])
def test_a_check_survives_the_learners_code(name, body, reply, monkeypatch):
    if "while" in body:
        monkeypatch.setattr(function_calls, "SECONDS_FOR_A_CALL", 0.2)
    kernel = Kernel({"check": check})
    assert reply in repr(kernel.run(f"def f(*given):\n    {body}\ncheck({name!r}, f)"))
    assert "spam" not in kernel.shown.getvalue().replace("print('spam')", "")


def test_a_bot_for_either_game_can_be_handed_in():
    assert "plays Cookie Box" in repr(check("hand_in", box.bots.shortest_bot))


def test_an_unfinished_helper_is_named():
    code = "def helper(): return ...\ndef f(turn, p): return helper() * p\ncheck('first_on', f)"
    assert "in `helper`" in repr(Kernel({"check": check}).run(code))


def test_a_puzzle_is_checked_again_at_each_move():
    puzzle = cw.TokenGrid("BA EF DA BC DE EB AC FC DF", order="BED BDE AFC")
    card = check("one_cell_wrong", puzzle).widget.children[1]
    for move in box.solve(puzzle.grid, puzzle.order):
        assert "Not yet" in card.value
        puzzle.play(move)
    assert "Ding!" in card.value
    with pytest.raises(ValueError, match=r"box\.Flip"):
        puzzle.play(swap.Look(0))


def test_ready_follows_the_latest_check(capsys):
    assert check("one_turn", 0.167)
    assert ready("one_turn")
    assert not check("one_turn", 0.5)
    assert not ready("one_turn")
    assert 'Solve "Exercise 1: One turn" above' in capsys.readouterr().out


def test_hints_come_one_at_a_time_and_names_are_corrected():
    assert 'hint("first_on", 2)' in repr(hint("first_on"))
    assert "A miss" in repr(hint("first_on", 2))
    with pytest.raises(ValueError, match="last is number 2"):
        hint("first_on", 3)
    with pytest.raises(ValueError, match='Did you mean "first_on"'):
        check("frist_on", 1)
    with pytest.raises(ValueError, match=r"no exercise 'zzz'. Check the spelling"):
        check("zzz", 1)

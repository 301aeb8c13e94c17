"""The leaderboard and each student's feedback, as pages that need nothing but themselves."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from urllib.parse import quote

from ... import art
from ...art import layout, pieces
from ...engine.words import counted, listed
from ...learner.faults import Fault
from ...play.games import GAMES
from ..looks import safe
from ..result import Standing
from .marking import Mark, Marking

LOST_GAME = "lost-game.json"
POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
KEY = (
    "A score is the share of games won, so a draw earns nothing. The bar is a 95% interval: where "
    "the score would probably settle over endless deals. Where bars overlap a lot, the order may "
    "be luck."
)
AXIS = '<span class="axis"><span>0%</span><span>50%</span><span>100%</span></span>'
COUNTS = ("wins", "draws", "losses", "faults")


def leaderboard(marking: Marking, homes: Mapping[str, str] | None) -> str:
    """With no `homes` to link to, it has only aliases, and nothing that a student wrote."""
    title = f"{GAMES[marking.terms.game].title} leaderboard"
    ranked = [mark for mark in marking.marks if mark.rank]
    others = [mark for mark in marking.marks if not mark.rank]

    def who(mark: Mark) -> str:
        name = safe(mark.alias)
        if homes:
            link = f'<a href="{quote(homes[mark.alias])}"><bdi>{safe(mark.student.label)}</bdi></a>'
            name = f"{link}<small>{name}</small>"
        return f'<span class="who">{_badge(mark.alias)}<span>{name}</span></span>'

    rows = [
        f'<td class="rank"><span class="place-{min(m.rank, 4)}">{m.rank}</span></td>'
        f'<th scope="row">{who(m)}</th>{_figures(m.standing)}'
        for m in ranked
    ]
    facts = [counted(len(marking.marks), "student"), f"about {counted(marking.deals, 'deal')} each"]
    facts += [f"seed {marking.terms.seed}"]
    body = _header(_emblem(marking.terms.game), title, ", ".join(facts))
    if rows:
        lead = "" if homes else "Your feedback page tells you your alias. "
        if marking.ranked_by_ladder:
            lead += f"Only one bot could play, so it met {listed(marking.rungs)}. "
        table = _table('<th scope="col">Rank</th><th scope="col" class="name">Baker</th>', rows)
        body += f'<section><h2>Standings</h2>{table}<p class="soft">{lead}{KEY}</p></section>'
    if others:
        items = [f"<li>{who(m)}{f'<p>{safe(m.status)}</p>' if homes else ''}</li>" for m in others]
        kind = "troubles" if homes else "absent"
        body += f'<section><h2>Did not play</h2><ul class="{kind}">{"".join(items)}</ul></section>'
    return _page(title, body, [mark.alias for mark in marking.marks])


def feedback(marking: Marking, mark: Mark) -> str:
    title, reading = GAMES[marking.terms.game].title, mark.entry.reading
    facts = [f"{title} feedback", reading.file, reading.entrant.name if reading.entrant else ""]
    body = _header(_badge(mark.alias), mark.student.label, " · ".join(filter(None, facts)))
    place = f"{mark.rank} of {sum(bool(each.rank) for each in marking.marks)}"
    tiles = {
        "Wins against the ladder": f"{mark.wins:,} of {mark.games:,}",
        "Rank in the class": place if mark.rank else "Did not play",
        "Your alias on the leaderboard": mark.alias,
    }
    body += '<dl class="tiles">'
    body += "".join(f"<div><dt>{k}</dt><dd>{v}</dd></div>" for k, v in tiles.items()) + "</dl>"
    body += _what_went_wrong(marking, mark)
    if mark.notes:
        notes = "".join(f"<li>{safe(note)}</li>" for note in mark.notes)
        body += f"<section><h2>Notes on your bot</h2><ul>{notes}</ul></section>"
    if mark.plays:
        lines = mark.ladder | ({} if marking.ranked_by_ladder else {"the class": mark.standing})
        rows = [f'<th scope="row">{name}</th>{_figures(line)}' for name, line in lines.items()]
        table = _table('<th scope="col" class="name">Against</th>', rows)
        same = f"Everyone met the ladder's three bots on the same {counted(marking.deals, 'deal')}."
        body += f'<section><h2>How it played</h2>{table}<p class="soft">{same} {KEY}</p></section>'
    if mark.lost:
        code = f'import cookiewidgets as cw\n\ncw.Replay(cw.Record.load("{LOST_GAME}"))'
        body += (
            "<section><h2>Learn from a game that it did not win</h2>"
            f'<p>Put <a href="{LOST_GAME}" download>{LOST_GAME}</a> beside a notebook, and step '
            "through it. Where would you have moved differently?</p>"
            f"<pre>{safe(code)}</pre></section>"
        )
    elif mark.plays:
        body += "<section><h2>No game to learn from</h2><p>It won every one.</p></section>"
    return _page(f"{title} feedback for {mark.student.label}", body, [mark.alias])


def _what_went_wrong(marking: Marking, mark: Mark) -> str:
    trouble, report = mark.entry.reading.trouble, mark.report
    parts = [_trouble(trouble)] if trouble else []
    if mark.fault and not (report is not None and report._faulty and not mark.plays):
        parts.append(f"<p>A fault loses the game. The first was: {safe(mark.fault)}</p>")
    if report is not None and not report.ok:
        tried = "only legal moves" if report._notes else report._tried  # It depends on the clock.
        parts.append(replace(report, _tried=tried, _notes=())._repr_html_())
    if not parts:
        return ""
    command = f"cookiewidgets check {marking.terms.game} FILE"
    again = f'<p class="soft">To try your file as the tournament does: <code>{command}</code></p>'
    return f"<section><h2>What to fix</h2>{''.join(parts)}{again}</section>"


def _trouble(trouble: Fault) -> str:
    text = f'<p class="fault">{safe(trouble.what)}</p>'
    if where := trouble.quote:
        lines = [
            f"<mark>{n:>3}  {safe(line)}</mark>" if n == where.number else f"{n:>3}  {safe(line)}"
            for n, line in where.lines.items()
            if -3 <= n - where.number <= 1
        ]
        text += f"<p>Line {where.number}, in {safe(where.function)}:</p>"
        text += "<pre>" + "\n".join(lines) + "</pre>" if lines else ""
    return text + (f"<p>{safe(trouble.advice)}</p>" if trouble.advice else "")


def _table(first_columns: str, rows: list[str]) -> str:
    head = f'{first_columns}<th scope="col">Score</th><th scope="col" class="plot">{AXIS}</th>'
    head += "".join(f'<th scope="col" class="count">{count.title()}</th>' for count in COUNTS)
    body = "\n".join(f"<tr>{row}</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>\n{body}\n</tbody></table>"


def _figures(line: Standing) -> str:
    span = f"{line.low:.0%} to {line.high:.0%}"
    at = f"--low:{line.low:.2%};--high:{line.high:.2%};--score:{line.score:.2%}"
    bar = f'<span class="bar" role="img" aria-label="Interval: {span}" style="{at}"></span>'
    cells = (
        f'<td class="score">{line.score:.1%}<small>{span}</small></td><td class="plot">{bar}</td>'
    )
    for count in COUNTS:
        kind = "count bad" if count == "faults" and line.faults else "count"
        cells += f'<td class="{kind}">{getattr(line, count):,}</td>'
    return cells


def _header(picture: str, title: str, facts: str) -> str:
    words = f'<h1><bdi>{safe(title)}</bdi></h1><p class="soft">{safe(facts)}</p>'
    return f"<header>{picture}<div>{words}</div></header>"


def _card(alias: str) -> str:
    color, character, _ = alias.split()
    return f"{color.lower()}-{character}"


def _badge(alias: str) -> str:
    return f'<span class="badge {_card(alias)}"></span>'


def _emblem(game: str) -> str:
    piece = pieces.bell() if game == "box" else pieces.card("yellow-Bear")
    return art.image_tag(layout.svg(piece, ""), "")


@cache
def _badge_style(card: str) -> str:
    picture = quote(layout.svg(pieces.card(card), ""), safe=" =:/,;")
    return f'.{card}{{background-image:url("data:image/svg+xml,{picture}")}}\n'


@cache
def _style() -> str:
    return Path(__file__).with_name("pages.css").read_text(encoding="utf-8")


def _page(title: str, body: str, aliases: list[str]) -> str:
    badges = "".join(map(_badge_style, sorted(set(map(_card, aliases)))))
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n'
        f"<title>{safe(title)}</title>\n<style>\n{_style()}{badges}</style></head>\n"
        f"<body><main>\n{body}\n</main></body></html>\n"
    )

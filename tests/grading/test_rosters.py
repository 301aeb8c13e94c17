"""Each LMS's export comes back with the right marks in it, and nothing else changed."""

import csv
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cookiewidgets.grading.intake.downloads import File, Identity, Student, find_students
from cookiewidgets.grading.intake.rosters import (
    match,
    read_roster,
)
from cookiewidgets.grading.output.feedback_zip import write_feedback_zip
from cookiewidgets.grading.output.filled_roster import points_for, write_gradebook
from cookiewidgets.grading.output.lms_files import write_for_the_lms

# In each, <1> stands for the cell that gets the first hand-in's mark, and <2> for the second's.
# <t> is the time of such a mark.
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Bot (77),Current Score,Final Score
,,,,,,Manual Posting,,
    Points Possible,,,,,,10.00,(read only),(read only)
"Roy, Zoë",11,0042,zroy,A,"=1+1, ""so""
they say",<1>,,
"Lee, Sam",12,0043,slee,A,,<2>,,
"Lee, Sam",13,0044,slee2,B,,,,
"""
WORKSHEET = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (grade)
Participant 11,Zoë Roy,z@example.org,Submitted,<1>,10.00,<t>
Participant 12,Sam Lee,s@example.org,Submitted,<2>,10.00,<t>
Participant 13,Sam Lee,t@example.org,No submission,,10.00,-
"""
TEAMS = """\
Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)
Participant 11,Zoë Roy,Submitted,Team Lee,<1>,10.00,<t>
Participant 12,Sam Lee,Submitted,Default group,<2>,10.00,<t>
Participant 13,Al Ng,Submitted,Team Lee,<1>,10.00,<t>
Participant 14,Bo Li,No submission,Owls,,10.00,-
"""
BLIND = """\
Identifier,Status,Grade,Maximum Grade,Last modified (grade)
Participant 11,Submitted,<1>,10.00,<t>
Participant 12,Submitted,<2>,10.00,<t>
Participant 13,No submission,,10.00,-
"""
GERMAN = """\
ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)
Teilnehmer/in11,Zoë Roy,Abgegeben,<1>,10.00,<t>
Teilnehmer/in12,Sam Lee,Abgegeben,<2>,10.00,<t>
Teilnehmer/in13,Al Ng,Keine Abgabe,,10.00,-
"""
FRENCH = """\
Identifiant,Nom complet,Adresse de courriel,Statut,Note,Note maximale,\
Dernière modification (travail remis),Dernière modification (note),Feedback par commentaires
Participant11,Zoë Roy,z@example.org,Remis,<1>,10.00,lundi 2 mars 2026,<t>,
Participant12,Sam Lee,s@example.org,Remis,<2>,10.00,lundi 2 mars 2026,<t>,
Participant13,Al Ng,a@example.org,Pas de travail remis,,10.00,-,-,
"""
SPANISH = (
    "Identificador,Nombre completo,Estado,Grupo,Calificación,Calificación máxima,"
    "Última modificación (calificación)\n"
) + TEAMS.partition("\n")[2].replace("Participant", "Participante")
FRENCH_TITLES = (
    "Prénom,Nom de famille,Numéro d\u2019identification,Adresse de courriel,"
    "Devoir\u00a0: Bot (Brut),Total du cours (Brut)\n"
)
SPANISH_TITLES = (
    "Nombre,Apellido(s),Número de ID,Dirección de correo,Tarea:Bot (Real),Total del curso (Real)\n"
)
MOODLE = """\
First name,Last name,ID number,Email address,Assignment: Bot (Real),Course total (Real)
Zoë,Roy,12,z@example.org,<1>,-
Sam,Lee,11,s@example.org,<2>,-
Al,Ng,13,a@example.org,-,-
"""
BLACKBOARD = """\
Last Name,First Name,Username,Student ID,Total [Total Pts: up to 10 Score] |1,\
Bot [Total Pts: 10 Score] |2
Roy,Zoë,zroy,42,,<1>
Lee,Sam,slee,43,,<2>
Lee,Sam,slee2,44,,
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,Bot Points Grade <Numeric MaxPoints:10 Weight:5>,\
End-of-Line Indicator
#42,#zroy,Roy,Zoë,<1>,#
#43,#slee,Lee,Sam,<2>,#
#11,#ang,Ng,Al,,#
"""
FROM_CANVAS = ["royzoë_11_501_bot.py", "leesam_LATE_12_502_bot.py"]
FROM_MOODLE = ["Zoë Roy_11_assignsubmission_file/a.py", "Sam Lee_12_assignsubmission_file/a.py"]
FROM_TEAMS = ["Team Lee_12_assignsubmission_file/a.py", "Default group_assignsubmission_file/a.py"]
CASES = {
    "Canvas": (CANVAS, FROM_CANVAS),
    "Canvas, by hand": (CANVAS, ["zoe_roy.py", "43.py"]),
    "Canvas, through pandas": (CANVAS.replace(",11,", ",11.0,"), FROM_CANVAS),
    "Canvas, typed": (
        "Student,ID,Section,Bot\nRoy,11,A,<1>\nLee,12,A,<2>\nNg,13,A,\n",
        FROM_CANVAS,
    ),
    "worksheet": (WORKSHEET, FROM_MOODLE),
    "worksheet, with a total": (f"{WORKSHEET}Total,,,,,30,\n", FROM_MOODLE),
    "worksheet, groups": (TEAMS, FROM_TEAMS),
    "worksheet, blind": (BLIND, [f"Participant_{n}_assignsubmission_file/a.py" for n in (11, 12)]),
    "worksheet, German": (GERMAN, FROM_MOODLE),
    "worksheet, French": (FRENCH, FROM_MOODLE),
    "worksheet, Spanish": (SPANISH, FROM_TEAMS),
    "Moodle gradebook": (MOODLE, FROM_MOODLE),
    "Moodle gradebook, French": (FRENCH_TITLES + MOODLE.partition("\n")[2], FROM_MOODLE),
    "Moodle gradebook, Spanish": (SPANISH_TITLES + MOODLE.partition("\n")[2], FROM_MOODLE),
    "Blackboard": (
        BLACKBOARD,
        [f"Bot_{user}_attempt_2026-03-02-09-15-00_bot.py" for user in ("zroy", "slee")],
    ),
    "Brightspace": (
        BRIGHTSPACE,
        [f"{who} - Mar 2, 2026 905 PM/a.py" for who in ("11-5 - Zoë Roy", "12-5 - Sam Lee")],
    ),
    "Brightspace, GitHub": (BRIGHTSPACE, ["bot-zroy/test_a.py", "bot-slee/test_a.py"]),
}


def students_of(paths):
    """In the order of the paths."""
    files = [File(tuple(path.split("/")), size) for size, path in enumerate(paths)]
    return sorted(find_students(files).students, key=lambda student: student.uploads[0].file.size)


def filled(text, first="", second="", time=None):
    text = text.replace("<t>", time or ("2099-01-01 00:00" if first else "-"))
    return text.replace("<1>", first).replace("<2>", second)


def roster_of(tmp_path, content, **options):
    content = filled(content).encode() if isinstance(content, str) else content
    (tmp_path / "roster.csv").write_bytes(content)
    return read_roster(tmp_path / "roster.csv", **options)


def graded(tmp_path, content, paths, **options):
    """The gradebook, and all that is said, when the hand-ins get 75% and 0%."""
    roster, students = roster_of(tmp_path, content, **options), students_of(paths)
    matching = match(roster, students)
    shares = {student.label: 0.75 * (n == 0) for n, student in enumerate(students)}
    notes = write_gradebook(tmp_path / "gradebook.csv", roster, matching, shares)
    said = " ".join([*roster.lines(), *matching.lines(), *notes])
    return (tmp_path / "gradebook.csv").read_bytes(), said


def rewritten(text, **dialect):
    content = io.StringIO()
    csv.writer(content, **dialect).writerows(csv.reader(io.StringIO(text)))
    return content.getvalue()


SAVED = {
    "plain": str.encode,
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "mark": lambda text: text.rstrip().encode("utf-8-sig"),
    "tabs": lambda text: rewritten(text, delimiter="\t", quoting=csv.QUOTE_ALL).encode("utf-16"),
    "big end": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "title": lambda text: f"Autumn\n\n{text}\n".encode(),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("case", CASES)
def test_only_the_marks_change(tmp_path, case, saved):
    (text, paths), save = CASES[case], SAVED[saved]
    content, said = graded(tmp_path, save(filled(text)), paths, points=10)
    assert content == save(filled(text, "7.5", "0"))
    assert said.count("No hand-in") == 1
    assert "Not in the gradebook" not in said


def test_a_decimal_comma_is_kept(tmp_path):
    text = WORKSHEET.replace("10.00", '"10,00"')
    assert graded(tmp_path, text, FROM_MOODLE)[0] == filled(text, '"7,5"', "0").encode()
    text = rewritten(BLACKBOARD, delimiter=";")
    assert graded(tmp_path, text, ["zroy.py"])[0] == filled(text, "7,5").encode()


def test_what_is_said(tmp_path):
    paths = [FROM_CANVAS[0], "leesam_99_503_bot.py"]
    assert graded(tmp_path, CANVAS, paths, points=20, column="Bot")[1] == (
        'Canvas gradebook, 3 students. Marks out of 20 go in column "Bot". '
        "The roster has that column out of 10. Check --points. "
        "No hand-in, so no mark: Lee, Sam (12) and Lee, Sam (13). "
        "leesam: Not in the gradebook: nobody in the roster matches the id 99. "
        "Enter the mark by hand."
    )


@pytest.mark.parametrize(
    ("text", "paths", "words"),
    [
        (CANVAS, ["Sam Lee.py"], "it may be Lee, Sam (12) or Lee, Sam (13)"),
        (CANVAS, ["Zoë Roy.py", "Zoë Roy (1).py"], "also matches Zoë Roy (1)"),
        (CANVAS, ["Zoë.py"], "nobody in the roster matches Zoë"),
        (CANVAS, ["anon_00011_5_bot.py"], "the download is anonymous"),
        (WORKSHEET, ["Otters_11_assignsubmission_file/a.py"], "this assignment's"),
        (WORKSHEET, ["Zoë Roy_71_assignsubmission_file/a.py"], "this assignment's"),
        (BLACKBOARD, ["Bot_zoeroy_attempt_2026-03-02-09-15-00_a.py"], "nobody in the roster"),
        (MOODLE, ["Participant_11_assignsubmission_file/a.py"], "nobody in the roster"),
        (BRIGHTSPACE, ["11-5 - Cy Park - Mar 2, 2026 905 PM/a.py"], "nobody in the roster"),
    ],
)
def test_no_mark_is_placed_by_a_guess(tmp_path, text, paths, words):
    content, said = graded(tmp_path, text, paths, points=10)
    assert content == filled(text).encode()
    assert words in said


def test_an_id_outranks_a_name(tmp_path):
    content, said = graded(tmp_path, CANVAS, [FROM_CANVAS[0], "Zoë Roy.py"])
    assert content == filled(CANVAS, "7.5").encode()
    assert "Zoë Roy: Not in the gradebook" in said


def test_a_name_that_stands_in_for_a_wrong_id_is_pointed_out(tmp_path):
    people = [("Sam Lee", "43"), ("Al Ng", "11"), ("Zoë Roy", "24")]
    matching = match(roster_of(tmp_path, BRIGHTSPACE), [Student(*p, label=p[0]) for p in people])
    assert matching.notes == {"Zoë Roy": ["Matched to Zoë Roy (42) by name, as the ids differ."]}


def test_each_member_of_a_group_gets_its_mark(tmp_path):
    members = [Identity("Samuel Lee", "44"), Identity("Z", "", "zroy"), Identity("Cy")]
    matching = match(roster_of(tmp_path, CANVAS), [Student("", label="team", members=members)])
    assert [row.key for row in matching.rows["team"]] == ["11", "13"]
    assert "matches Cy" in matching.notes["team"][0]


def test_an_earlier_mark_is_replaced_aloud_and_an_excuse_stays(tmp_path):
    content, said = graded(tmp_path, filled(CANVAS, "3.00", "EX"), FROM_CANVAS, column="Bot")
    assert content == filled(CANVAS, "7.5", "EX").encode()
    assert "which is replaced: Roy, Zoë (11). Excused, and left so: Lee, Sam (12)." in said


LABS = """\
Student,ID,Section,Lab 1 (1),Lab 10 (2),Quiz (3),Quiz (4)
Points Possible,,,10,10,5,5
Al,1,A,9,,,
"""


@pytest.mark.parametrize(("column", "position"), [("lab 1", 3), ("Quiz (4)", 6)])
def test_a_column_is_chosen_by_name(tmp_path, column, position):
    assert roster_of(tmp_path, LABS, column=column).column.position == position


def with_columns(columns):
    """From each column's title to Al's cell in it."""
    titles = ",".join(f"{title} ({n})" for n, title in enumerate(columns))
    return f"Student,ID,Section,{titles}\nAl,1,A,{','.join(columns.values())}\nBo,2,A\n"


@pytest.mark.parametrize(
    ("work", "columns", "title"),
    [
        ("swap", {"Lab 6": ""}, "Lab 6"),
        ("swap", {"Lab 6": "EX"}, "Lab 6"),
        ("swap", {"Quiz 1": "7", "Bot": "N/A", "Lab 7": ""}, "Bot"),
        ("swap", {"Cookie Swap": "Needs Grading", "Box bot": ""}, "Cookie Swap"),
        ("hw01", {"Homework 1: Dice": "-", "Homework 10": ""}, "Homework 1: Dice"),
        ("quiz-1", {"Quiz 1": ""}, "Quiz 1"),
    ],
)
def test_by_default_marks_go_in_this_assignments_column(tmp_path, work, columns, title):
    assert roster_of(tmp_path, with_columns(columns), points=10, work=work).column.title == title


@pytest.mark.parametrize(
    ("work", "columns", "words"),
    [
        *(("swap", {"Quiz 1": cell}, "holds marks") for cell in ("7", "0", "85%", "B+", "-1")),
        *(("swap", {"Lab 2": cell}, "another assignment") for cell in ("N/A", "Needs Grading")),
        ("swap", {"Quiz 1": ""}, "another assignment"),
        ("swap", {"Box bot": ""}, "another assignment"),
        ("hw1", {"Homework 2": ""}, "another assignment"),
        ("swap", {"Swap bot": "7", "Box bot": ""}, "holds marks"),  # Imported, and exported again.
        ("swap", {"Lab 6": "7", "Lab 7": ""}, "several columns"),
        ("homework", {"Dice": "", "Homework 2": ""}, "several columns"),
        ("swap", {"Bot 1": "7", "Bot 2": ""}, "several columns"),
    ],
)
def test_by_default_no_mark_or_other_assignment_is_written_over(tmp_path, work, columns, words):
    with pytest.raises(ValueError, match=f"{words}.*--column"):
        roster_of(tmp_path, with_columns(columns), points=10, work=work)


def test_a_column_of_percentages_gets_percentages(tmp_path):
    content, _ = graded(tmp_path, filled(CANVAS, "85%"), FROM_CANVAS, column="Bot")
    assert content == filled(CANVAS, "75%", "0%").encode()


def test_a_worksheets_marks_stay_unless_its_column_is_named(tmp_path):
    before = filled(FRENCH, "9.00", time="mardi 3 mars 2026")
    content, said = graded(tmp_path, before, FROM_MOODLE)
    zoe, sam = content.decode().splitlines()[1:3]
    assert (zoe, sam) == (before.splitlines()[1], filled(FRENCH, "9", "0").splitlines()[2])
    assert 'kept unless you give --column "Note": Zoë Roy (11).' in said
    content, _ = graded(tmp_path, before, FROM_MOODLE, column="Note")
    assert content == filled(FRENCH, "7.5", "0").encode()


def test_blackboards_xls_comes_back_as_one_and_a_mark_that_waits_changes_nothing(tmp_path):
    save, students = SAVED["tabs"], students_of(CASES["Blackboard"][1])
    (tmp_path / "gc.xls").write_bytes(save(filled(BLACKBOARD, "Needs Grading", "Needs Grading")))
    roster = read_roster(tmp_path / "gc.xls", work="swap")
    write_for_the_lms(tmp_path, students, {"zroy": 0.75}, {}, roster, match(roster, students))
    expected = save(filled(BLACKBOARD, "7.5", "Needs Grading"))
    assert (tmp_path / "gradebook.xls").read_bytes() == expected


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Student,ID,Section\nAl,1,A\nBo,2,A\n", "Student,ID,Section,Bot\nAl,1,A,3\nBo,2,A,\n"),
        (
            "Username,End-of-Line Indicator\n#al,#\n",
            "Username,Bot Points Grade,End-of-Line Indicator\n#al,3,#\n",
        ),
    ],
)
def test_a_roster_with_no_column_for_marks_gets_one(tmp_path, before, after):
    assert graded(tmp_path, before, ["Al.py"], points=4, column="Bot")[0] == after.encode()


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        (b"", {}, "not a roster"),
        ("name,id\nAl,1\n", {}, "not a roster"),
        ("login,age,year\nSam1,20,1\nSam2,21,1\n", {}, "not a roster"),
        (b"PK\3\4", {}, "not a CSV"),
        (CANVAS[:190], {}, "cut short"),
        (CANVAS.partition('"')[0], {}, "lists no students"),
        (CANVAS.replace("Section", "Room"), {}, "no Section column"),
        (CANVAS.replace(",13,", ",12,"), {}, "Rows 5 and 6 .* same id"),
        (BRIGHTSPACE.replace("Roy,", "Roy,Jr,"), {}, "Row 2 .* more cells"),
        (WORKSHEET.replace("Maximum Grade", "Scale"), {}, "on a scale"),
        (MOODLE, {}, "Give --points"),
        (CANVAS, {"points": 0}, "above 0"),
        (CANVAS, {"points": float("nan")}, "above 0"),
        (CANVAS, {"column": "ID"}, 'no column of marks called "ID"'),
        (LABS, {}, "several columns. Choose one with --column"),
        (LABS, {"points": 10}, "several columns"),
        (CANVAS, {"points": 20}, "out of 10, not 20"),
        (filled(CANVAS, "B+"), {"column": "Bot"}, "not in points"),
        (BLACKBOARD.replace(": 10 Score", ": 10 Percentage"), {}, "not in points"),
        (MOODLE.replace("Real", "Letter"), {"points": 10}, "not in points"),
        (LABS, {"column": "Quiz"}, r'"Quiz \(3\)" or "Quiz \(4\)"'),
    ],
)
def test_a_bad_roster_is_refused_as_it_is_read(tmp_path, content, options, words):
    with pytest.raises(ValueError, match=words):
        roster_of(tmp_path, content, **options)


def test_points_are_rounded_half_up():
    cases = [(1, 100), (0, 10), (2 / 3, 10), (201 / 600, 3), (0.0004, 10)]
    assert [points_for(*case) for case in cases] == ["100", "0", "6.67", "1.01", "0"]


@given(
    st.lists(st.text('a ,;\t"\r\né=', max_size=6), min_size=2, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_other_cell_is_untouched(tmp_path_factory, notes, delimiter, quoting):
    def export(mark):
        content = io.StringIO()
        rows = [[f"s{n}", n, note, mark if n == 1 else ""] for n, note in enumerate(notes)]
        writer = csv.writer(content, delimiter=delimiter, quoting=quoting)
        writer.writerows([["Student", "ID", "Section", "Bot (7)"], *rows])
        return content.getvalue().encode()

    folder = tmp_path_factory.mktemp("roster")
    assert graded(folder, export(""), ["s1_1_9_bot.py"], points=4)[0] == export("3")


def feedback(tmp_path, paths, text=None):
    """Whose page each entry of the zip is, and what is said."""
    students, files, path = students_of(paths), {}, tmp_path / "feedback.zip"
    for n, student in enumerate(students):
        (tmp_path / str(n)).mkdir()
        files[student.label] = [tmp_path / str(n) / "feedback.html"]
        files[student.label][0].write_text(str(n))
    roster = text and roster_of(tmp_path, text)
    said = write_feedback_zip(path, students, files, roster, roster and match(roster, students))
    if not path.exists():
        return None, " ".join(said)
    with zipfile.ZipFile(path) as archive:
        return {name: int(archive.read(name)[-1:]) for name in archive.namelist()}, " ".join(said)


def test_canvas_gets_the_numbers_of_the_student_and_of_their_file(tmp_path):
    paths = [*FROM_CANVAS, "LATE_anon_aB3dE_503_bot.py", "7_14_504_bot.py", "ng_15_text.html"]
    entries, said = feedback(tmp_path, paths)
    assert entries == {
        "royzoë_11_501_feedback.html": 0,
        "leesam_12_502_feedback.html": 1,
        "anon_aB3dE_503_feedback.html": 2,
        "student_14_504_feedback.html": 3,
    }
    assert "has no feedback for ng" in said


def test_moodle_gets_each_participants_number(tmp_path):
    entries, said = feedback(tmp_path, ["a_7_Zoë_11_assignsubmission_file/a.py"])
    assert entries == {"a 7 Zoë_11_assignsubmission_file_/feedback.html": 0}
    assert "Upload multiple feedback files" in said


@pytest.mark.parametrize("text", [TEAMS, SPANISH, None])
def test_a_groups_feedback_has_the_groups_number_and_never_a_participants(tmp_path, text):
    entries, said = feedback(tmp_path, [*FROM_TEAMS, "Bo Li.py"], text)
    assert entries == {"Team Lee_12_assignsubmission_file_/feedback.html": 0}
    assert "has no feedback for Default group and Bo Li" in said


def test_work_that_came_by_email_gets_its_number_from_the_worksheet(tmp_path):
    entries, _ = feedback(tmp_path, [*FROM_MOODLE, "Al Ng.py"], FRENCH)
    assert entries["Al Ng_13_assignsubmission_file_/feedback.html"] == 2


def test_no_zip_is_written_for_a_folder_made_by_hand(tmp_path):
    assert feedback(tmp_path, ["Al.py"]) == (None, "")

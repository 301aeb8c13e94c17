"""In every layout of a download, everyone gets exactly one row, or the download is refused."""

import io
import struct
import unicodedata
import zipfile
import zlib
from contextlib import ExitStack
from datetime import datetime, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cookiewidgets.grading.intake.downloads import Download, File, find_students
from cookiewidgets.grading.intake.downloads import files as limits

BOT = "def my_bot(view):\n    return view.legal_moves[0]\n"
WHEN = "attempt_2026-03-02-09-15-00"
LITTER = ["__MACOSX/x/._bot.py", "x/.DS_Store", "x/Ada/._bot.py", "x/Ada/.ipynb_checkpoints/b.py"]


def texts(files):
    """Each is a name, for a file with a bot in it, or else a name and a text."""
    return dict((each, BOT) if isinstance(each, str) else each for each in files)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in texts(files).items():
            archive.writestr(name, text)
    return content.getvalue()


def make(path, files):
    if path.suffix == ".zip":
        path.write_bytes(zipped(files))
        return path
    for name, text in texts(files).items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def read(path, **options):
    with ExitStack() as opened:
        download = Download(path, path / "out", path.parent, opened, **options)
        return find_students(download.files), download.notes


def find(files, layout=""):
    pairs = sorted(texts(files).items())
    return find_students([File(tuple(n.split("/")), 1, t.encode) for n, t in pairs], layout)


def rows(found):
    return ", ".join(f"{s.name}|{s.id}|{len(s.uploads)}" for s in found.students)


def metadata(**submissions):
    person = "  - :name: {}\n    :sid: '{}'\n".format
    return "".join(
        f"{folder}:\n  :submitters:\n{''.join(person(*each) for each in people)}  :score: 0.0\n"
        for folder, people in submissions.items()
    )


LAYOUTS = {
    "Canvas": (
        "canvas leesam|1|1, leesam|2|2, o_b|3|1",
        "leesam_1_7_bot.py", "leesam_2_8_bot.py", "leesam_LATE_2_9_bot-2.py", "o_b_3_5_a_1_2_b.py",
    ),
    "Canvas, wrapped, with a typed entry": (
        "canvas a|1|1, b|2|1", "s/a_1_7_bot.py", "s/b_2_text.html", "s/notes.pdf", "README.txt",
    ),
    "Canvas, in sections": (
        "canvas a|1|1, b|2|1, c|3|1", "am/a_1_7_bot.py", "am/b_2_8_bot.py", "pm/c_3_5_bot.py",
    ),
    "Canvas, in a folder named like its files": (
        "canvas a|1|1, b|2|1", "cs_101_2026_fall/a_1_7_bot.py", "cs_101_2026_fall/b_2_8_bot.py",
    ),
    "Canvas, with work that came by email": (
        "canvas a|1|1, b|2|1, Cy||1", "s/a_1_7_bot.py", "s/b_2_8_bot.py", "s/Cy.py",
    ),
    "Canvas, with a folder of work that came by email": (
        "canvas a|1|1, b|2|1, Cy||1, Di||1",
        "a_1_7_bot.py", "b_2_8_bot.py", "emailed/Cy.py", "emailed/Di.py",
    ),
    "Canvas, a class of one": (
        "canvas a|1|3", ("a_1_7_bot.py", "import aid"), "a_1_8_aid.py", "a_1_9_bot-2.py",
    ),
    "Canvas, anonymous": (
        "canvas anon_12345|12345|1, anon_aB3dE|aB3dE|2",
        "anon_aB3dE_1_bot.py", "anon_aB3dE_2_a_3_4_b.py", "LATE_anon_12345_3_bot.py",
    ),
    "Canvas, with a student's zip": (
        "canvas a|1|1, b|2|1", ("a_1_7_w.zip", zipped(["x_5_6_bot.py"])), "b_2_8_bot.py",
    ),
    "Moodle": (
        "moodle Zoë Ng|12|1, Zoë Ng|13|2, 李 明|14|1",
        "Zoë Ng_12_assignsubmission_file/bot.py", "Zoë Ng_13_assignsubmission_file_/bot.py",
        "Zoë Ng_13_assignsubmission_onlinetext_/onlinetext.html",
        "李 明_14_assignsubmission_file_bot.py",
    ),
    "Moodle, a class of one": ("moodle A B|1|1", "A B_1_assignsubmission_file/a.py"),
    "Moodle, groups": (
        "moodle Standardgruppe||1, Team 2|9|1",
        "Team 2_9_assignsubmission_file/a.py", "Standardgruppe_assignsubmission_file_/a.py",
    ),
    "Blackboard": (
        "blackboard Jo Smith|j_smith|2, k_smith|k_smith|1, Lu Ng|lng|0",
        (f"Lab_1_2_j_smith_{WHEN}.txt", "Name: Jo Smith (j_smith)\r\nAssignment: Lab_1_2\r\n"),
        (f"Lab_1_2_lng_{WHEN}.txt", "Name: Lu Ng (lng)\n"),
        f"Lab_1_2_j_smith_{WHEN}_bot.py", "Lab_1_2_j_smith_attempt_2026-03-03-08-00-00_bot.py",
        f"Lab_1_2_k_smith_{WHEN}_bot.py",
    ),
    "Blackboard, with numbers for names": (
        "blackboard 701|701|1, 702|702|1", f"HW_3_701_{WHEN}_a.py", f"HW_3_702_{WHEN}_a.py",
    ),
    "Brightspace": (
        "brightspace Al Roy-Li|7|2, Al Roy-Li|8|1", "index.html",
        "7-55 - Al Roy-Li - Mar 2, 2026 1015 AM/bot.py",
        "7-55 - Al Roy-Li - Mar 2, 2026 105 PM/bot.py",
        "8-55 - Al Roy-Li - 2 March 2026 13_05 - my - bot.py",
    ),
    "Gradescope": (
        "gradescope Al|007|1, Bo & Cy|2 & 3|1, Di|4|0, submission_9||1",
        ("e/submission_metadata.yml", metadata(
            submission_1=[("Al", "007")], submission_2=[("Bo", 2), ("Cy", 3)],
            submission_3=[("Di", 4)],
        )),
        "e/submission_1/bot.py", "e/submission_2/bot.py", "e/submission_9/bot.py",
    ),
    "Gradescope, namesakes without ids": (
        "gradescope Al||1, Al||1", "submission_1/bot.py", "submission_2/bot.py",
        ("submission_metadata.yml", metadata(submission_1=[("Al", "")], submission_2=[("Al", "")])),
    ),
    "GitHub Classroom": (
        "github swap-bot-al|al|3, swap-bot-bo-b|bo-b|3",
        *(f"s/swap-bot-{user}/{name}" for user in ("al", "bo-b")
          for name in ("bot.py", "test_bot.py", "README.md")),
    ),
    "files": (
        "folders Ada L||2, Bo||1, Cy||1, J. Doe||1, J. Ng||1",
        "Ada L.py", "Ada L.pdf", "Bo.ipynb", "Cy.pdf", "README.md", "roster.csv", "J. Doe", "J. Ng",
    ),
    "files with a shared helper": (
        "folders Ada||1", ("Ada.py", "import aid\n" + BOT), ("aid.py", "N = 1"),
    ),
    "files with the course's number": (
        "folders al_20_1_bot||1, bo_20_1_bot||1", "al_20_1_bot.py", "bo_20_1_bot.py",
    ),
    "files that start with the course's number": (
        "folders cs_20_1_al||1, cs_20_1_bo||1", "cs_20_1_al.py", "cs_20_1_bo.py",
    ),
    "files, a few of them like Canvas's": (
        "folders Al||1, Bo||1, hw_1_2_cy||1, hw_1_3_di||1",
        "Al.py", "Bo.py", "hw_1_2_cy.py", "hw_1_3_di.py",
    ),
    "files, wrapped, one of them unnamed": (
        "folders Ada||1, Bo||1, bot||1", "x/Ada.py", "x/Bo.py", "x/bot.py",
    ),
    "folders, wrapped, with litter": (
        "folders Ada||1, Bo||1, Cy||0", "x/Ada/bot.py", "x/Bo/work/bot.py", "x/Cy/.bot.py", *LITTER,
    ),
    "folders with several programs": (
        "folders Al||2, Bo Li||2, Cy||2, Di||2",
        "Al/07.py", "Al/08.py", "Bo Li/bo_li_v1.py", "Bo Li/bo_li_v2.py", "Cy/v1/bot.py",
        "Cy/v2/bot.py", ("Di/planner.py", "import scorer"), "Di/scorer.py",
    ),
    "folders of files like Canvas's": (
        "folders Al||1, Bo||1", "Al/hw_1_2_bot.py", "Bo/hw_1_2_bot.py",
    ),
    "folders, one with a file from an LMS": (
        "folders Al||1, Bo||1", f"Al/Lab_al_{WHEN}_bot.py", "Bo/bot.py",
    ),
    "folders named for the lab": (
        "folders al_lab6||1, bo_lab6||1", "al_lab6/planner.py", "bo_lab6/scorer.py",
    ),
    "a folder of one": ("folders Ada||1", "x/Ada/bot.py"),
    "a folder of one, with two programs": ("folders Ada||2", "Ada/bot.py", "Ada/plots.py"),
    "a student's environment": ("folders Al||1, Bo||2", "Al/bot.py", "Bo/bot.py", "Bo/pyvenv.cfg"),
    "decomposed accents": ("folders José||1", unicodedata.normalize("NFD", "José.py")),
    "sections": (
        "sections al||1, bo||1, cy||1, Di||1",
        "Period 1/al.py", "Period 1/bo.ipynb", "Period 2/cy.py", "Di.py",
    ),
    "sections of folders": (
        "sections Al||1, Al||1, Bo||1",
        "x/sec01/Al/bot.py", "x/sec01/Bo/bot.py", "x/CS101 Monday AM/Al/bot.py",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", ["class.zip", "class"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_student_is_found_once(tmp_path, layout, name):
    expected, *files = LAYOUTS[layout]
    found, _ = read(make(tmp_path / name, files))
    assert f"{found.layout} {rows(found)}" == expected
    assert len({student.label for student in found.students}) == len(found.students)


def test_what_was_found_is_said_first_and_nothing_is_left_out_unsaid():
    found = find(["s/a_1_7_bot.py", "s/b_LATE_2_8_bot.py", "s/Cy.pdf", "s/Di.py", "roster.csv"])
    assert list(found.lines()) == [
        "Found 3 students (layout: Canvas download).",
        "Not from the LMS, so each is taken as one student: Di.",
        "Ignored (not a student's work): roster.csv and s/Cy.pdf",
    ]
    assert [student.late for student in found.students] == [False, True, False]


@pytest.mark.parametrize(
    "times",
    [
        ("Mar 9, 2026 1159 PM", "Mar 10, 2026 1205 AM", "Mar 10, 2026 905 AM"),
        ("Dec 31, 2025 1100 AM", "Dec 31, 2025 12:30 PM", "Jan 1, 2026 100 AM"),
        ("2026-02-28 2300", "2026-03-01 0900", "2026-03-01 1300"),
        ("28 février 2026 23 h 00", "1 mars 2026 9 h 00", "1 avril 2026 8 h 00"),
        ("31 de diciembre de 2025 2300", "9 de enero de 2026 900", "1 de abril de 2026 800"),
    ],
)
def test_a_later_upload_has_a_higher_number(times):
    [student] = find([f"1-2 - Al - {time}/{n}.py" for n, time in enumerate(times)]).students
    in_order = sorted(student.uploads, key=lambda upload: upload.number)
    assert [upload.path for upload in in_order] == ["0.py", "1.py", "2.py"]


def from_gradescope(time):
    text = metadata(submission_1=[("Al", 1)]) + f"  :created_at: {time}\n"
    return [("submission_metadata.yml", text), "submission_1/bot.py"]


QUARTER_PAST = datetime(2026, 3, 2, 9, 15)
IN_UTC = QUARTER_PAST.replace(tzinfo=timezone.utc)


@pytest.mark.parametrize(
    ("files", "time"),
    [
        ([f"L_al_{WHEN}_b.py", "L_al_attempt_2026-03-01-23-00-00_b.py"], QUARTER_PAST),
        ([f"L_al_{WHEN}_b.py", "L_al_attempt_2026-03-09-23-00-00.txt"], QUARTER_PAST),
        (["L_al_attempt_2026-13-01-23-00-00_b.py"], None),
        (
            ["1-2 - Al - Mar 2, 2026 915 AM/b.py", "1-2 - Al - Mar 2, 2026 1205 AM/b.py"],
            QUARTER_PAST,
        ),
        (["1-2 - Al - 2 maart 2026 915/b.py"], QUARTER_PAST),
        (["1-2 - Al - 02.03.2026 915/b.py"], None),
        (["1-2 - Al - Mar 2, 2026 915 AM/b.py", "1-2 - Al - 2 ekim 2026 915/b.py"], None),
        (from_gradescope("2026-03-02 09:15:00.000000000 Z"), IN_UTC),
        (from_gradescope("2026-03-02 01:15:00.000000000 -08:00"), IN_UTC),
        (from_gradescope("2026-13-02 09:15:00 Z"), None),
        (from_gradescope("soon"), None),
    ],
)
def test_the_time_of_the_latest_upload_is_known_where_it_can_be_read(files, time):
    assert [student.handed_in for student in find(files).students] == [time]


@pytest.mark.parametrize(
    ("files", "count", "words"),
    [
        (["Al.py", "Al (1).py", "Bo.py"], 3, "Al and Al (1) may be the same student"),
        (["al_roy.py", "Al Roy/bot.py"], 2, "Al Roy and al_roy may be the same student"),
        (["ng_1_5_a.py", "li_1_6_a.py", "b_2_7_a.py", "c_3_8_a.py"], 4, "li and ng may be"),
        (["Lab 1/Al.py", "Lab 2/Al.py"], 2, "Al (Lab 1) and Al (Lab 2) may be"),
        (["Al/bot.py", "Bo/bot.py", "Cy/di.py", "Cy/ed.py"], 3, "Cy: It holds several programs"),
        (["x/bot.py", "x/bot(1).py"], 2, "bot and bot(1) may be"),
        (["1-2 - Al - 1 ekim 2026 900/a.py", "1-2 - Al - 2 ekim 2026 800/a.py"], 1, "the latest"),
    ],
)
def test_a_doubt_is_said(files, count, words):
    found = find(files)
    assert len(found.students) == count
    assert words in " ".join(found.lines())


@pytest.mark.parametrize(
    ("files", "counts"),
    [
        (["Kim/al.py", "Kim/bo.py", "Ng/cy.py", "Ng/di.py"], {"sections": 4, "folders": 2}),
        (["Kim/Al Roy.py", "Kim/Bo Li.py", "Ortiz/Cy Ng.py", "Ortiz/王芳.py"], {"sections": 4}),
        (["Lab 1/al.py", "Lab 2/bo.py", "x/cy.py", "x/di.py"], {"sections": 4}),
        (["A/al_A.py", "A/bo_A.py", "B/cy_B.py", "B/di_B.py"], {"sections": 4}),
        (["Al/a.py", "Bo/a.py", "x/Cy Ng.py", "x/Di Wu.py"], {"folders": 3}),
        (["hw_1_70001_bot.py", "hw_1_70002_bot.py"], {"canvas": 1, "folders": 2}),
        (["a_1_7_bot.py", "B_2_assignsubmission_file/bot.py"], {"canvas": 2, "moodle": 2}),
        ([("submission_metadata.yml", "a: ["), "submission_1/bot.py"], {"folders": 1}),
    ],
)
def test_an_unclear_download_is_refused_until_its_layout_is_given(files, counts):
    with pytest.raises(ValueError, match="--layout"):
        find(files)
    assert {layout: len(find(files, layout).students) for layout in counts} == counts


@pytest.mark.parametrize(("layout", "words"), [("moodle", "No file here"), ("x", "Choose canvas")])
def test_a_layout_that_does_not_fit_is_refused(layout, words):
    with pytest.raises(ValueError, match=words):
        find(["Al.py"], layout)


def with_raw_names(path, names, extra=b""):
    """A zip whose names have no mark of their encoding."""
    stand_ins = [chr(ord("Q") + n) * len(name) for n, name in enumerate(names)]
    with zipfile.ZipFile(path, "w") as archive:
        for name in stand_ins:
            entry = zipfile.ZipInfo(name)
            entry.extra = extra
            archive.writestr(entry, BOT)
    for stand_in, name in zip(stand_ins, names, strict=True):
        path.write_bytes(path.read_bytes().replace(stand_in.encode(), name))
    return path


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["Zoë", "李雷"]),
        ("cp437", ["Zoë", "Ñuño Peña"]),
        ("cp850", ["João", "Søren"]),
        ("gbk", ["刘洋", "张伟"]),
        ("cp932", ["ソノダ", "山田太郎"]),
        ("cp949", ["김민수", "이지은"]),
        ("big5", ["林美玲", "陳大文"]),
        ("cp866", ["Анна", "Иван Петров"]),
    ],
)
def test_zip_names_with_no_mark_of_their_encoding(tmp_path, encoding, names):
    raw = [f"{name}\\bot.py".encode(encoding) for name in names]
    path, is_clear = with_raw_names(tmp_path / "class.zip", raw), encoding in ("utf-8", "cp437")
    if not is_clear:
        with pytest.raises(ValueError, match=r"does not say which encoding.*Give --encoding"):
            read(path)
    found, _ = read(path, encoding="" if is_clear else encoding)
    assert [student.name for student in found.students] == names


def test_garbled_names_in_a_students_own_zip_stop_nobody(tmp_path):
    own = with_raw_names(tmp_path / "own.zip", [b"bot.py", "说明.txt".encode("gbk")])
    found, _ = read(make(tmp_path / "class.zip", ["Al.py", ("Bo.zip", own.read_bytes())]))
    assert rows(found) == "Al||1, Bo||2"


def test_an_encoding_may_be_given_or_stand_beside_the_name(tmp_path):
    raw = "Łukasz.py".encode("cp852")
    found, notes = read(with_raw_names(tmp_path / "a.zip", [raw]), encoding="cp852")
    assert (rows(found), notes) == ("Łukasz||1", [])
    field = struct.pack("<BL", 1, zlib.crc32(raw)) + "Łukasz.py".encode()
    extra = struct.pack("<HH", 0x7075, len(field)) + field
    assert rows(read(with_raw_names(tmp_path / "b.zip", [raw], extra))[0]) == "Łukasz||1"
    with pytest.raises(ValueError, match="no encoding called klingon"):
        read(tmp_path / "a.zip", encoding="klingon")


def test_a_folder_that_holds_only_the_download(tmp_path):
    make(tmp_path / "in", [("submissions.zip", zipped(["a_1_7_bot.py", "b_2_8_bot.py"]))])
    assert rows(read(tmp_path / "in")[0]) == "a|1|1, b|2|1"


def test_results_and_paths_that_lead_outside_are_passed_over(tmp_path):
    files = ["Al.py", "out/a.py", f"old/{limits.MANIFEST}", "old/b.py", "env/pyvenv.cfg"]
    assert rows(read(make(tmp_path / "class", files))[0]) == "Al||1"
    found, notes = read(make(tmp_path / "class.zip", ["Al.py", "../up.py", "/root.py"]))
    assert (rows(found), len(notes)) == ("Al||1", 2)


@pytest.mark.parametrize(("limit", "words"), [("MOST_FILES", "2 files"), ("MOST_BYTES", "MB")])
def test_a_download_past_a_limit_is_refused(tmp_path, monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(ValueError, match=f"{words}, which is the limit"):
        read(make(tmp_path / "class.zip", ["a.py", "b.py", "c.py"]))


def test_a_broken_zip_costs_only_its_author(tmp_path):
    found, _ = read(make(tmp_path / "class", ["Al.py", ("Bo.zip", zipped(["bot.py"])[:-30])]))
    assert rows(found) == "Al||1, Bo||1"
    with pytest.raises(ValueError, match="cut short"):
        found.students[1].uploads[0].file.read()


NAMES = st.builds(
    "{} {}".format,
    st.sampled_from(["Al", "Zoë", "Anne-Marie", "J. R.", "Late", "Anon", "明"]),
    st.sampled_from(["Lee", "O'Neil", "de la Cruz", "Ng 2", "Box", "李"]),
)
OWN_FILES = st.sampled_from(
    [["bot.py"], ["07-swap-bot.ipynb"], ["hw_1_2_bot.py"], ["bot.py", "notes.pdf"], ["essay.pdf"]]
)
PATHS = {
    "canvas": lambda name, n, k, file: f"{name.lower()}_{'LATE_' * (n % 2)}{n}_{n}{k}_{file}",
    "anonymous": lambda name, n, k, file: f"{'LATE_' * (n % 2)}anon_a{n:04}_{n}{k}_{file}",
    "moodle": lambda name, n, k, file: f"{name}_{n}_assignsubmission_file/{file}",
    "flat moodle": lambda name, n, k, file: f"{name}_{n}_assignsubmission_file_{file}",
    "blackboard": lambda name, n, k, file: f"Lab_6_{n}_{WHEN}_{file}",
    "brightspace": lambda name, n, k, file: f"{n}-9 - {name} - Mar {k + 1}, 2026 905 PM/{file}",
    "gradescope": lambda name, n, k, file: f"submission_{n}/{file}",
    "github": lambda name, n, k, file: f"swap-bot-user{n}/{file}",
    "folders": lambda name, n, k, file: f"{name} {n}/{file}",
    "files": lambda name, n, k, file: f"{name} {n}.{file.rpartition('.')[2]}",
    "numbered files": lambda name, n, k, file: f"{name}{n}_101_3_bot.{file.rpartition('.')[2]}",
    "sections": lambda name, n, k, file: f"Section {n % 3}/{name} {n}/{file}",
}


@settings(max_examples=400)
@given(
    st.sampled_from(sorted(PATHS)),
    st.lists(st.tuples(NAMES, OWN_FILES), min_size=2, max_size=7),
    st.sampled_from(["", "download/", "cs_101_2026_fall/export/"]),
)
def test_everyone_gets_exactly_one_row(layout, people, around):
    files = {
        around + PATHS[layout](name, n, k, file): f"{BOT}# {n}"
        for n, (name, own) in enumerate(people, 100)
        for k, file in enumerate(own)
    }
    written = sorted(files.values())
    if layout == "gradescope":
        who = {f"submission_{n}": [(name, n)] for n, (name, _) in enumerate(people, 100)}
        files[f"{around}submission_metadata.yml"] = metadata(**who)
    students = find(files.items()).students
    held = [[upload.file.text() for upload in student.uploads] for student in students]
    assert [len(set(own)) for own in held] == [1] * len(people)
    assert sorted(text for own in held for text in own) == written
    assert len({student.label for student in students}) == len(people)


PARTS = st.sampled_from(
    ["Al", "Bo Li", "Section A", "a_1_2_b.py", "b_3_4_b.py", "C_5_assignsubmission_file", "bot.py",
     "Cy Ng.py", "notes.md", f"L_d_{WHEN}_x.py", "submission_1"]
)  # fmt: skip


@settings(max_examples=400)
@given(st.sets(st.lists(PARTS, min_size=1, max_size=3).map("/".join), max_size=6))
def test_in_any_jumble_each_file_is_one_students_or_is_listed(paths):
    paths = [path for path in paths if not any(each.startswith(f"{path}/") for each in paths)]
    try:
        found = find([(path, path) for path in paths])
    except ValueError as error:
        said = str(error)
    else:
        held = [upload.file.text() for student in found.students for upload in student.uploads]
        assert sorted([*held, *found.left_out]) == sorted(paths)
        return
    assert "--layout" in said

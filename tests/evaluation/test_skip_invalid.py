import json
from pathlib import Path

from detour.evaluation.results import read_result
from detour.evaluation.verification import verify

ARENA = "arenas:\n  0:\n    t: 5\n    items:\n    - {}"


def test_evaluate_names_all_invalid_files_or_lists_them_in_the_result(detour):
    Path("mixed").mkdir()
    items = {"valid": "{name: GoodGoal}", "twice": "{name: Wall, name: Wall}", "odd": "{name: <b>}"}
    for name, item in items.items():
        Path(f"mixed/{name}.yaml").write_text(ARENA.format(item))
    message = detour("evaluate random mixed").status
    assert all(part in message for part in ("twice.yaml:5", "odd.yaml:5", "--skip-invalid"))

    outcome = detour("evaluate random mixed --skip-invalid --out result")
    assert "left out twice.yaml:5: duplicate key" in outcome.output
    [suite] = json.loads(Path("result/result.json").read_bytes())["suites"]
    assert (suite["episodes"], list(suite["skipped_files"])) == (1, ["odd.yaml", "twice.yaml"])
    assert verify(read_result("result")).status == "confirmed"
    page = Path("result/report.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;" in page

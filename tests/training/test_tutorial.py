import json
import shutil
from pathlib import Path

import pytest

from support import ROOT, generate_skin_corpus, parse_marked_text, run_cli, run_cli_subprocess, write_json_lines


@pytest.mark.usefixtures("examples_path")
def test_documented_commands_and_settings_run_end_to_end(site, chat_server, ward_texts):
    """Only the server's URL differs from docs/adapting.md. The final run uses Spark where Java is installed."""
    page = (ROOT / "docs/adapting.md").read_text()
    for index, record in enumerate(generate_skin_corpus(40, 0)):
        site.add_note(f"N{index}", f"{record['text']} {ward_texts[index]}", patient=f"P-{index}")
    site.run()
    write_json_lines("checked.jsonl", [parse_marked_text("There is a [mole|lesion] on the [shin|site].")])
    write_json_lines("referrals.jsonl", generate_skin_corpus(60, 1))
    Path("terms.csv").write_text("term,label\nnodule,lesion\nplaque,lesion\nulcer,lesion\nmole,lesion\nshin,site\n")
    environment = {"CHARTSIFT_SOURCE": site.source, "CHARTSIFT_OUTPUT": site.output}
    environment["CHARTSIFT_ENGINE"] = "spark" if shutil.which("java") else "python"
    lines = page.replace("\\\n", "").splitlines()
    commands = [line.split()[1:] for line in lines if line.lstrip().startswith("chartsift ")]
    assert [command[0] for command in commands] == ["keywords", "label", "train", "evaluate", "train", "run"]
    for command in commands:
        if command[0] == "run":
            Path("chartsift.toml").write_text(page.split("```toml\n")[1].split("```")[0])
        run_command = run_cli_subprocess if command[0] == "run" else run_cli
        run_command(*(chat_server.url if word.startswith("http") else word for word in command), **environment)

    assert site.query_output("SELECT count(*) FROM entities WHERE label = 'lesion'") == [(40,)]
    assert ("shin", "lower_limb") in site.query_output("SELECT text, body_region FROM entities")
    assert site.query_output(
        "SELECT DISTINCT priority, text = 'ulcer' FROM note_priority JOIN entities USING (note_id) "
        "WHERE label = 'lesion' ORDER BY 1"
    ) == [("routine", False), ("urgent", True)]
    [(probability, probabilities_json)] = site.query_output(
        "SELECT probability, probabilities FROM note_priority LIMIT 1"
    )
    probabilities = json.loads(probabilities_json).values()
    assert (max(probabilities), sum(probabilities)) == pytest.approx((probability, 1), abs=1e-3)

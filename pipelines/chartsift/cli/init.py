"""`chartsift init`: write a settings file that documents every setting."""

import json
import textwrap
from pathlib import Path

from chartsift.errors import ChartsiftError
from chartsift.io.atomic import atomic_write
from chartsift.settings import ENVIRONMENT_PREFIX, NlpSettings, Settings

EXAMPLE_VALUES = {
    "sex_codes": '{1 = "male", 2 = "female"}',
    "source": '"postgresql://reader@localhost/warehouse"',
    "output": '"chartsift.db"',
    "query": '"omop.sql"',
    "columns": '{note_id = "NOTE_ID", text = "NOTE_TEXT"}',
    "date_order": '"dmy"',
    "exclude_note_types": '["psychotherapy*"]',
    "cohorts": '{stroke = "SELECT patient_id FROM stroke_registry"}',
    "opt_out": '"SELECT patient_id FROM opt_outs"',
    "updated_since": "2026-01-01",
    "language": '"es"',
    "rules": '"site-rules"',
    "model": '"models/teacher"',
    "entity_models": '{skin = "models/dermatology"}',
    "priority_model": '"models/priority"',
    "esco_files": '["occupations_en.csv"]',
    "batch_tokens": "16384",
    "spark_master": '"spark://localhost:7077"',
    "spark_config": '{"spark.executor.resource.gpu.amount" = "1"}',
    "work_folder": '"/srv/chartsift/work"',
    "gpu_queue": '"gpu"',
    "source_connection": '"warehouse"',
    "output_connection": '"chartsift_output"',
    "secret_connection": '"chartsift_key"',
    "ready_query": '"SELECT max(loaded_on) = current_date FROM load_log"',
    "on_failure": '"alerts.page_on_call"',
    "report": '"/srv/chartsift/report.html"',
}


def write_settings_file(path: Path) -> None:
    if path.exists():
        raise ChartsiftError(f"{path} exists already; name another file with --to")
    fields = Settings.model_fields
    names = sorted(
        (name for name in fields if not name.endswith(("secret", "_key"))),
        key=lambda name: name in NlpSettings.model_fields,
    )
    with atomic_write(path, mode=0o600) as file:
        file.write(f"# chartsift's settings. A variable {ENVIRONMENT_PREFIX}<NAME> overrides each setting.\n")
        file.write(f"# Do not put the key here; export {ENVIRONMENT_PREFIX}SECRET. Values are defaults or examples.\n")
        for name in names:
            lines = textwrap.wrap(fields[name].description or "", 116)
            file.write(
                "\n"
                + "".join(f"# {line}\n" for line in lines)
                + f"# {name} = {EXAMPLE_VALUES.get(name) or json.dumps(fields[name].default)}\n"
            )
    print(f"Wrote {path}. Set `source` and `output` in it, then run `chartsift check`.")

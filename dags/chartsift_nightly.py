"""### chartsift: risk factors from clinical notes

Reads the notes that are new or changed, and publishes their validated, pseudonymised rows. Settings come from
`CHARTSIFT_CONFIG` and `CHARTSIFT_*` on the workers. The key is `CHARTSIFT_SECRET`, or in `secret_connection`.

- A **scheduled** run reads from its watermark, and at least from the start of its data interval.
- An Airflow **backfill** reads the notes dated on the day that each interval starts.
- A **manual** run does as a scheduled one, or reads the note dates `since` to `until`.
"""

import logging
from datetime import UTC, date, datetime, timedelta
from pkgutil import resolve_name
from typing import Any
from zoneinfo import ZoneInfo

from airflow.sdk import Asset, CronDataIntervalTimetable, Param, TriggerRule, WeightRule, conf, dag, task, task_group

from chartsift.settings import load_settings

settings = load_settings()
GPU_QUEUE = settings.gpu_queue or conf.get("operators", "default_queue")
DATE_PARAM = Param(None, type=["null", "string"], format="date")


# Each task imports the pipeline itself, so that parsing this file stays fast.
@dag(
    schedule=CronDataIntervalTimetable(settings.schedule, timezone=settings.timezone),
    start_date=datetime(1970, 1, 2, tzinfo=UTC),
    catchup=False,
    max_active_runs=1,
    doc_md=__doc__,
    params={"since": DATE_PARAM, "until": DATE_PARAM, "reprocess": Param(False, type="boolean")},
    default_args={
        "retries": 2,
        "retry_delay": timedelta(minutes=5),
        "execution_timeout": timedelta(hours=6),
        # Later tasks have priority, so that one batch is published before further ones are started.
        "weight_rule": WeightRule.UPSTREAM,
        "on_failure_callback": resolve_name(settings.on_failure) if settings.on_failure else None,
    },
)
def chartsift_nightly() -> None:
    @task(execution_timeout=timedelta(hours=24))
    def extract(**context: Any) -> Any:
        params, start, end = context["params"], context.get("data_interval_start"), context.get("data_interval_end")
        first, last = (bound and bound.astimezone(ZoneInfo(settings.timezone)).date() for bound in (start, end))
        since, until = (params[name] and date.fromisoformat(params[name]) for name in ("since", "until"))
        if context["dag_run"].run_type == "backfill" and first and last:
            since, until = first, max(first, last - timedelta(days=1))
        from chartsift.runner.airflow_tasks import extract_notes

        return extract_notes(context["run_id"], since, until, params["reprocess"], first)

    # A Spark session takes every core, so there is one at a time for each stage.
    @task(max_active_tis_per_dag=1)
    def prepare(partitions: list[str]) -> None:
        from chartsift.runner.airflow_tasks import run_spark_stage

        run_spark_stage(partitions, "prepare")

    @task(pool=settings.gpu_pool, queue=GPU_QUEUE)
    def tag(partitions: list[str]) -> None:
        from chartsift.runner.airflow_tasks import tag_partitions

        tag_partitions(partitions)

    @task(max_active_tis_per_dag=1)
    def derive(partitions: list[str]) -> None:
        from chartsift.runner.airflow_tasks import run_spark_stage

        run_spark_stage(partitions, "derive")

    @task
    def validate(partitions: list[str]) -> Any:
        from chartsift.runner.airflow_tasks import validate_partitions

        return validate_partitions(partitions)

    @task(max_active_tis_per_dag=1)
    def publish(partitions: list[str]) -> Any:
        from chartsift.runner.airflow_tasks import publish_partitions

        return publish_partitions(partitions)

    @task(trigger_rule=TriggerRule.ALL_DONE, retries=0, outlets=[Asset("chartsift_tables")])
    def finish(**context: Any) -> Any:
        from chartsift.runner.airflow_tasks import finish_run

        return finish_run(context["run_id"])

    @task
    def report() -> Any:
        from chartsift.runner.airflow_tasks import write_run_report

        return write_run_report()

    @task.sensor(poke_interval=300, timeout=12 * 3600, mode="reschedule")
    def wait_for_warehouse() -> Any:
        from chartsift.runner.airflow_tasks import is_warehouse_ready

        return is_warehouse_ready()

    # Airflow leaves a task whose pool does not exist scheduled for ever, and no task can list the pools.
    @task.sensor(poke_interval=30, timeout=30 * 60, mode="reschedule", trigger_rule=TriggerRule.ONE_SUCCESS)
    def wait_for_gpu_slot(**context: Any) -> Any:
        instance, run_id = context["ti"], context["run_id"]
        states = instance.get_task_states(instance.dag_id, task_ids=["tag"], run_ids=[run_id])[run_id]
        if {"running", "up_for_retry", "success", "failed"} & set(states.values()):
            return True
        logging.getLogger("chartsift").warning(
            "No `tag` task has started. Create its pool with `airflow pools set %s 1 tagging` if it is missing, "
            "and check that a worker serves the queue `%s`.",
            settings.gpu_pool,
            GPU_QUEUE,
        )
        return False

    batches: Any = extract()
    gpu_slot, finished = wait_for_gpu_slot(), finish()

    @task_group(prefix_group_id=False)
    def batch(partitions: list[str]) -> None:
        prepared: Any = prepare(partitions)
        prepared >> tag(partitions) >> derive(partitions) >> validate(partitions) >> publish(partitions) >> finished
        prepared >> gpu_slot

    batch.expand(partitions=batches)
    gpu_slot >> finished >> report()
    if settings.ready_query:
        wait_for_warehouse() >> batches


chartsift_nightly()

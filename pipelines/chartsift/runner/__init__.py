"""Execution of a run: on Spark, in-process or under Airflow."""

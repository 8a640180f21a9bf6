-- Airflow's own database, and chartsift's output, each with an owner of its own.
\getenv airflow_password AIRFLOW_DB_PASSWORD
\getenv output_password OUTPUT_DB_PASSWORD
CREATE USER airflow PASSWORD :'airflow_password';
CREATE DATABASE airflow OWNER airflow;
REVOKE CONNECT ON DATABASE airflow FROM PUBLIC;
CREATE USER chartsift CREATEROLE PASSWORD :'output_password';
CREATE DATABASE chartsift OWNER chartsift;

# Airflow and PostgreSQL on one machine. Copy env.example to .env and fill it in; see docs/airflow.md.
name: chartsift

x-airflow: &airflow
  image: chartsift
  pull_policy: never
  environment: &environment
    AIRFLOW__DATABASE__SQL_ALCHEMY_CONN: postgresql+psycopg://airflow:${AIRFLOW_DB_PASSWORD:?set it in .env}@postgres/airflow
    AIRFLOW__CORE__EXECUTOR: LocalExecutor
    AIRFLOW__CORE__PARALLELISM: "4"
    AIRFLOW__CORE__LOAD_EXAMPLES: "false"
    AIRFLOW__CORE__EXECUTION_API_SERVER_URL: http://api-server:8080/execution/
    AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_USERS: admin:admin
    AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE: /tmp/passwords.json
    AIRFLOW__API_AUTH__JWT_SECRET: ${AIRFLOW_JWT_SECRET:?set it in .env}
    AIRFLOW__API__SECRET_KEY: ${AIRFLOW_JWT_SECRET:?set it in .env}
    CHARTSIFT_CONFIG: /etc/chartsift.toml
  volumes:
    - logs:/opt/airflow/logs
    - work:/srv/chartsift
    - type: bind
      source: ./chartsift.toml
      target: /etc/chartsift.toml
      read_only: true
      bind:
        create_host_path: false
  restart: unless-stopped
  depends_on:
    setup:
      condition: service_completed_successfully

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      AIRFLOW_DB_PASSWORD: ${AIRFLOW_DB_PASSWORD:?set it in .env}
      OUTPUT_DB_PASSWORD: ${OUTPUT_DB_PASSWORD:?set it in .env}
    ports:
      - 127.0.0.1:5432:5432
    volumes:
      - data:/var/lib/postgresql/data
      - ./databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
    healthcheck:
      test: [CMD, pg_isready, --host, localhost]
      interval: 5s
      retries: 20
    restart: unless-stopped

  # Only this service builds the image, since concurrent builds of one tag conflict.
  setup:
    <<: *airflow
    build:
      context: ..
      dockerfile: docker/Dockerfile
    pull_policy: build
    command: [bash, -c, "airflow db migrate && airflow pools set chartsift_gpu ${GPU_SLOTS:-1} 'Tagging tasks at a time'"]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  api-server:
    <<: *airflow
    command:
      - bash
      - -c
      - umask 077 && printf '{"admin":"%s"}' "$$ADMIN_PASSWORD" >/tmp/passwords.json && exec airflow api-server
    environment:
      <<: *environment
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:?set it in .env}
    ports:
      - 127.0.0.1:8080:8080

  dag-processor:
    <<: *airflow
    command: dag-processor

  # It runs the tasks, so it alone holds the key and the databases' addresses.
  scheduler:
    <<: *airflow
    command: scheduler --skip-serve-logs
    environment:
      <<: *environment
      CHARTSIFT_SECRET: ${CHARTSIFT_SECRET:?set it in .env}
      CHARTSIFT_SOURCE: ${CHARTSIFT_SOURCE:?set it in .env}
      CHARTSIFT_OUTPUT: postgresql://chartsift:${OUTPUT_DB_PASSWORD:?set it in .env}@postgres/chartsift

volumes:
  data:
  logs:
  work:

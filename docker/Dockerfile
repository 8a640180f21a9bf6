# Airflow with Java and chartsift. Build from the repository's root: docker build -f docker/Dockerfile .
FROM apache/airflow:3.4.1-python3.14

USER root
# g++ compiles pycld2, which has no wheel for Python 3.14.
RUN apt-get update \
    && apt-get install -y --no-install-recommends default-jre-headless g++ \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o airflow -g root -m 0700 /srv/chartsift

USER airflow
COPY --chown=airflow:root pyproject.toml constraints.txt README.md /tmp/chartsift/
COPY --chown=airflow:root pipelines /tmp/chartsift/pipelines
COPY --chown=airflow:root sql /tmp/chartsift/sql
COPY --chown=airflow:root dags /tmp/chartsift/dags
# On Linux, PyPI's torch is the CUDA build, so one image serves with and without a GPU.
RUN pip install --no-cache-dir --constraint /tmp/chartsift/constraints.txt "/tmp/chartsift[airflow]" \
    && cp /tmp/chartsift/dags/*.py /opt/airflow/dags/ \
    && rm -rf /tmp/chartsift

ENV CHARTSIFT_WORK_FOLDER=/srv/chartsift

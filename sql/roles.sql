-- Run on a PostgreSQL output as its owner, after the first run and after every upgrade. It prints two role names:
--   GRANT chartsift_analyst TO ana;     values only
--   GRANT chartsift_evidence TO ana;    also the de-identified evidence and whole notes
-- Neither can read the etl_ tables.
--
-- Roles belong to the whole server, so these two names serve one pseudonymised output. An output made with --keep-ids,
-- and any further output, gets roles of its own, named chartsift_<database>_<schema>_<hash>_analyst and _evidence.
DO $$
DECLARE
    shared_roles oid[] := ARRAY(SELECT oid FROM pg_roles WHERE rolname IN ('chartsift_analyst', 'chartsift_evidence'));
    database_oid oid := (SELECT oid FROM pg_database WHERE datname = current_database());
    prefix text := format(
        'chartsift_%s_%s',
        left(regexp_replace(lower(current_database() || '_' || current_schema()), '[^a-z0-9]', '_', 'g'), 35),
        left(encode(sha256(convert_to(format('%I.%I', current_database(), current_schema()), 'UTF8')), 'hex'), 8)
    );
    role_name text;
    relation record;
BEGIN
    IF EXISTS (SELECT FROM etl_state WHERE name = 'keep_ids' AND value = 'True')
        OR EXISTS (SELECT FROM pg_roles WHERE rolname = prefix || '_analyst')
        OR EXISTS (
            SELECT FROM pg_shdepend
            WHERE refobjid = ANY (shared_roles) AND dbid <> 0 AND (
                dbid <> database_oid
                OR classid = 'pg_class'::regclass AND objid IN (
                    SELECT oid FROM pg_class WHERE relname = 'stroke_risk_factors' AND oid <> 'stroke_risk_factors'::regclass
                )
            )
        )
    THEN
        FOR role_name IN SELECT rolname FROM pg_roles WHERE oid = ANY (shared_roles) LOOP
            EXECUTE format('REVOKE ALL ON ALL TABLES IN SCHEMA %I FROM %I', current_schema(), role_name);
            EXECUTE format('REVOKE ALL ON SCHEMA %I FROM %I', current_schema(), role_name);
        END LOOP;
    ELSE
        prefix := 'chartsift';
    END IF;

    FOREACH role_name IN ARRAY ARRAY[prefix || '_analyst', prefix || '_evidence'] LOOP
        IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = role_name) THEN
            EXECUTE format('CREATE ROLE %I NOLOGIN', role_name);
        END IF;
        EXECUTE format('GRANT USAGE ON SCHEMA %I TO %I', current_schema(), role_name);
    END LOOP;
    FOR relation IN
        SELECT table_name, string_agg(quote_ident(column_name), ', ') FILTER (
            WHERE column_name <> 'evidence' AND (table_name, column_name) <> ('notes', 'text')
        ) AS value_columns
        FROM information_schema.columns
        WHERE table_schema = current_schema() AND table_name IN (
            'notes', 'smoking', 'alcohol', 'occupations', 'stroke_risk_factors', 'concept_mentions', 'entities',
            'note_priority', 'cohort_members', 'isco_groups', 'factors',
            'patient_risk_factors', 'patient_history', 'patient_scores', 'patient_score_history', 'patient_concepts',
            'patient_concept_history'
        )
        GROUP BY table_name
    LOOP
        EXECUTE format('GRANT SELECT (%s) ON %I TO %I', relation.value_columns, relation.table_name, prefix || '_analyst');
        EXECUTE format('GRANT SELECT ON %I TO %I', relation.table_name, prefix || '_evidence');
    END LOOP;
    RAISE NOTICE 'The roles of this output are %_analyst and %_evidence', prefix, prefix;
END
$$;

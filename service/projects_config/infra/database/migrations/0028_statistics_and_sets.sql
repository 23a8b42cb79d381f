-- Analyzes the tables whose rows have doubled since they were last counted, the caller's uncommitted ones included.
-- It waits for no lock. Only the owner may ANALYZE.
CREATE FUNCTION projects_config.analyze_grown_tables() RETURNS SETOF name
LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp SET client_min_messages = error AS $$
DECLARE
    grown name;
BEGIN
    FOR grown IN
        SELECT relname FROM pg_class
        WHERE relnamespace = 'projects_config'::regnamespace AND relkind = 'r'
            AND pg_stat_get_live_tuples(oid) + pg_stat_get_xact_tuples_inserted(oid) > 2 * greatest(reltuples, 0)
    LOOP
        EXECUTE format('ANALYZE (SKIP_LOCKED) projects_config.%I', grown);
        RETURN NEXT grown;
    END LOOP;
END $$;
REVOKE ALL ON FUNCTION projects_config.analyze_grown_tables FROM PUBLIC;

-- Where each manifest set was last applied from, and whether it holds the documents of more than one folder.
CREATE TABLE projects_config.manifest_sets (
    tenant_id text COLLATE "C" NOT NULL,
    name text COLLATE "C" NOT NULL,
    origin text NOT NULL,
    is_shared boolean NOT NULL,
    PRIMARY KEY (tenant_id, name)
);

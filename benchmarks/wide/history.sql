-- Gives the one project a long past, and its tenant many more projects. The settings are the fields of `Sizes`.

SET search_path = projects_config;

CREATE TEMPORARY TABLE main AS SELECT id, tenant_id, created_at FROM projects;
CREATE FUNCTION pg_temp.numbers(size text) RETURNS SETOF int LANGUAGE sql
AS $$ SELECT generate_series(1, current_setting('wide.' || size)::int) $$;

INSERT INTO projects (tenant_id, key, name, region, retention_days, created_at, updated_at)
SELECT tenant_id, 'project-' || n, 'Project ' || n, 'eu-west', 365, now(), now()
FROM main, pg_temp.numbers('projects') n;

-- No two are alike, so that none is judged from memory of another.
INSERT INTO configuration_revisions (project_id, revision, configuration, created_by)
SELECT id, 1, replace(current_setting('wide.configuration'), encode('########', 'hex'),
    encode(left(id::text, 8)::bytea, 'hex'))::bytea, 'admin'
FROM projects WHERE id NOT IN (SELECT id FROM main);

INSERT INTO configuration_revisions (project_id, revision, configuration, created_by)
SELECT id, (SELECT max(revision) FROM configuration_revisions) + n, current_setting('wide.configuration')::bytea, 'admin'
FROM main, pg_temp.numbers('revisions') n;

UPDATE projects SET configuration_revision = (SELECT max(revision) FROM configuration_revisions)
WHERE id IN (SELECT id FROM main);

INSERT INTO platform_revisions (revision, defaults, created_by)
SELECT revision + n, defaults, created_by FROM platform_revisions, pg_temp.numbers('revisions') n;

INSERT INTO grants (membership_id, tenant_id, subject, role, resource_type, project_id, granted_by, issuer, source)
SELECT m.id, m.tenant_id, m.subject, 5, 3, p.id, 'admin', m.issuer, 1
FROM memberships m, projects p WHERE m.subject = 'everywhere';

INSERT INTO run_selections
SELECT run_id || '-' || n, project_id, project_revision, configuration_revision, platform_revision, context_revision,
    context, json_head, decision, selection_hash, accepted_by
FROM run_selections, pg_temp.numbers('runs') n;

-- Twenty footprints, each with a host of its own. The first is rare and old, as are one requester and the ended runs.
CREATE TEMPORARY TABLE first_run AS SELECT * FROM runs;
INSERT INTO run_footprints
SELECT md5('footprint-' || n)::uuid, tenant_id, project_id, content, terms || ('host listed-' || n || '.example.org'),
    networks, skill_digests
FROM run_footprints, generate_series(0, 19) n;

INSERT INTO runs
SELECT 'listed-' || n, tenant_id, project_id, md5('footprint-' || CASE WHEN n <= 200 THEN 0 ELSE n % 19 + 1 END)::uuid,
    accepted_by, accepted_at - interval '30 days' + n * interval '1 second',
    CASE WHEN n <= 200 THEN 'person-0' ELSE 'person-' || n % 50 + 1 END,
    CASE WHEN n <= 200 THEN accepted_by END, CASE WHEN n <= 200 THEN accepted_at END
FROM first_run, pg_temp.numbers('listed_runs') n;

INSERT INTO proposals (project_id, base_revision, state, draft, created_by, created_at, updated_by, updated_at)
SELECT id, 1, 3, current_setting('wide.configuration')::bytea, 'admin', now(), 'admin', now()
FROM main, pg_temp.numbers('proposals');

INSERT INTO skill_revisions (
    project_id, skill_id, revision, content_digest, name, description, resource_count, total_bytes, object_sha256,
    created_by
)
SELECT project_id, md5(n::text), 1, content_digest, name || '-' || n, description, resource_count, total_bytes,
    object_sha256, created_by
FROM skill_revisions, pg_temp.numbers('skills') n;

INSERT INTO audit (occurred_at, action, actor, request_id, tenant_id, project_id, subject, detail)
SELECT created_at - n * interval '1 second', 'role_assigned', 'admin', md5(n::text), tenant_id, id,
    'person-' || n % 1000, '{"role": "viewer"}'
FROM main, pg_temp.numbers('audit_records') n;

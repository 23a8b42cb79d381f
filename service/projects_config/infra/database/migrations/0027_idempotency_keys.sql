-- Keys that come in a request's `idempotency_key` field join those of the header. Such a key belongs to an actor in a
-- project, not to a membership, and its `reply` names what the call made.
ALTER TABLE projects_config.idempotency_keys DROP CONSTRAINT idempotency_keys_pkey;
ALTER TABLE projects_config.idempotency_keys
    ALTER membership_id DROP NOT NULL,
    -- The project's id, the issuer and the subject, one on each line.
    ADD project_actor text COLLATE "C",
    ADD CHECK (num_nulls(membership_id, project_actor) = 1),
    ADD UNIQUE (membership_id, rpc, key),
    ADD UNIQUE (project_actor, rpc, key);

ALTER TABLE projects_config.generations ALTER issuer DROP NOT NULL, ALTER idempotency_key DROP NOT NULL;

-- A release without this migration keeps those keys in the rows that they made, and may go on serving. The triggers
-- copy what it writes, and fail a write whose key is already used. They can go, with the rows' `issuer`,
-- `idempotency_key` and `request_sha256`, once `oldest_schema` is 27 or more.
CREATE FUNCTION projects_config.copy_key(g projects_config.generations) RETURNS void LANGUAGE sql AS $$
    INSERT INTO projects_config.idempotency_keys (project_actor, rpc, key, request_sha256, reply)
    VALUES (
        concat_ws(E'\n', g.project_id, g.issuer, g.created_by), 'Casting/StartGeneration', g.idempotency_key,
        sha256(convert_to(concat_ws(' ', g.base_revision, g.mode, g.request_digest), 'UTF8')),
        convert_to(g.id::text, 'UTF8')
    )
$$;

CREATE FUNCTION projects_config.copy_key(r projects_config.skill_revisions) RETURNS void LANGUAGE sql AS $$
    INSERT INTO projects_config.idempotency_keys (project_actor, rpc, key, request_sha256, reply)
    VALUES (
        concat_ws(E'\n', r.project_id, r.issuer, r.created_by), 'Skills/ImportSkill', r.idempotency_key,
        decode(r.request_sha256, 'hex'), convert_to(concat_ws(' ', r.skill_id, r.revision), 'UTF8')
    )
$$;

CREATE FUNCTION projects_config.copy_new_key() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM projects_config.copy_key(NEW);
    RETURN NULL;
END $$;

CREATE TRIGGER key_copied AFTER INSERT ON projects_config.generations
    FOR EACH ROW WHEN (NEW.idempotency_key IS NOT NULL) EXECUTE FUNCTION projects_config.copy_new_key();
CREATE TRIGGER key_copied AFTER INSERT ON projects_config.skill_revisions
    FOR EACH ROW WHEN (NEW.idempotency_key IS NOT NULL) EXECUTE FUNCTION projects_config.copy_new_key();

SELECT count(projects_config.copy_key(g)) FROM projects_config.generations g;
SELECT count(projects_config.copy_key(r)) FROM projects_config.skill_revisions r WHERE idempotency_key IS NOT NULL;

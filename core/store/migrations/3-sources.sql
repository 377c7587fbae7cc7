DROP TRIGGER forget_run_marks;
CREATE TRIGGER forget_pin AFTER DELETE ON entities BEGIN
    DELETE FROM pinned_runs WHERE id = old.id;
END;

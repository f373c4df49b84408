BEGIN TRANSACTION;
CREATE TABLE Jobs (
    job BLOB NOT NULL,
    id TEXT NOT NULL UNIQUE,
    job_type TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'Pending',
    attempts INTEGER NOT NULL DEFAULT 0,
    max_attempts INTEGER NOT NULL DEFAULT 25,
    run_at INTEGER NOT NULL DEFAULT (strftime('%s', 'now')),
    last_result TEXT,
    lock_at INTEGER,
    lock_by TEXT,
    done_at INTEGER,
    priority INTEGER NOT NULL DEFAULT 0,
    metadata TEXT, idempotency_key TEXT,
    PRIMARY KEY(id),
    FOREIGN KEY(lock_by) REFERENCES Workers(id)
);
INSERT INTO "Jobs" VALUES(X'224E43767842476864545F674C485131364B53507A316722','01MARP2JR3JBPRP7ZGYEK5WV8Q','jobs','Pending',0,1000000,1798272273,NULL,NULL,NULL,NULL,0,'{}','NCvxBGhdT_gLHQ16KSPz1g 1');
CREATE TABLE Workers (
    id TEXT NOT NULL UNIQUE,
    worker_type TEXT NOT NULL,
    storage_name TEXT NOT NULL,
    layers TEXT,
    last_seen INTEGER NOT NULL DEFAULT (strftime('%s', 'now'))
, started_at INTEGER);
INSERT INTO "Workers" VALUES('Fcib1lxonlNfk0Muu60ryQ','jobs','SqliteStorage','tower::limit::concurrency::service::ConcurrencyLimit<apalis_core::worker::lifecycle::LifecycleService<apalis_core::task::task_fn::TaskFn<puzzleforge_store::queue::<impl puzzleforge_store::Store>::work<puzzleforge_service::worker::<impl puzzleforge_service::Service>::handle::{{closure}}, puzzleforge_service::worker::<impl puzzleforge_service::Service>::work::{{closure}}::{{closure}}, tokio_util::sync::cancellation_token::WaitForCancellationFutureOwned>::{{closure}}::{{closure}}, alloc::string::String, ()>>>',1798272272,1798272272);
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(20220530084123,'jobs workers','2026-12-26 08:04:32',1,X'B19EC23F8B3CC6BF58CF007DE25CAF8E1DC56C4D2F859EB16E5705A3D7DAF7C7617488FEBCA4176711315AF15DB30CC6',2942334);
INSERT INTO "_sqlx_migrations" VALUES(20250313213411,'add job priority','2026-12-26 08:04:32',1,X'9835686824B5D2C0D731251DB2ABE438385F4B0C9B1394D80E232CB3C07E9FE9C968E3907312BC96847431907870F583',657717);
INSERT INTO "_sqlx_migrations" VALUES(20251013233016,'stats indexes','2026-12-26 08:04:32',1,X'F35935A093CBA646F77D20A11FC49F5DDFC513747E33AE7BD17B6312536E4BA685A6196E1D7CBA5EC19AF540ADA41B06',2985718);
INSERT INTO "_sqlx_migrations" VALUES(20251017150712,'rename last error','2026-12-26 08:04:32',1,X'A7330EDF1C6D2E41491A2D60E0CC23482E1DB8DD26F490937BA1C73059205A1FF285B9044E1B7FC8B5ABD1E0CDD6E4A0',2058476);
INSERT INTO "_sqlx_migrations" VALUES(20251017162501,'worker started at','2026-12-26 08:04:32',1,X'5A7728698FE2E0D252B2C5D463F94A19BB1732DFAC113E5119DFB91EE71A7DE208BD56D535418C9E6A59E58CAECABC4F',6011795);
INSERT INTO "_sqlx_migrations" VALUES(20251018162501,'metadata','2026-12-26 08:04:32',1,X'93D306BA6E3197EE989F8055331770E9124DD89E0550D57227FF3F1A721D0AECE2E961A61A288F7BDDF665F819A85D4D',562711);
INSERT INTO "_sqlx_migrations" VALUES(20251018164941,'move to bytes','2026-12-26 08:04:32',1,X'F8A0946BC4DEAEC4AF175CD2D8E797C93E56024D6C09D4878D30270601E161DC2C36C171F4F4895E2A43B63672596FB3',3991702);
INSERT INTO "_sqlx_migrations" VALUES(20260506101935,'idempotency key','2026-12-26 08:04:32',1,X'6952899955188AD49C73728E3A38673701E6865D4701CF5646D54E6B89E668C63DC2B3C032060557D1682688BB582890',687916);
INSERT INTO "_sqlx_migrations" VALUES(20260726081359,'add fetch next indices','2026-12-26 08:04:32',1,X'FBC86BE95FCB5041F9282274BC2A4C69BB07315271D7389EFC508EBA5F14ED7079FF2D08F62423AA70BF0BCEC30EC4CF',549325);
INSERT INTO "_sqlx_migrations" VALUES(20260803223031,'add lock indices','2026-12-26 08:04:32',1,X'828C9C27B34A398F2C45A91F4B0C04E56956A36FFC2EF57156D1B9D07441C899C510BC62AC046149674A23CA99155A10',291571);
INSERT INTO "_sqlx_migrations" VALUES(20260804103122,'drop unneeded indices','2026-12-26 08:04:32',1,X'9148867E3E96AD9DC30083C465AE061AC20E05B20303DD7585FAE574FA27A5199B52D178A26314449E562B1CF26CEEB8',593509);
CREATE INDEX Idx ON Workers(id);
CREATE INDEX WTIdx ON Workers(worker_type);
CREATE INDEX LSIdx ON Workers(last_seen);
CREATE INDEX LIdx ON Jobs(lock_by);
CREATE INDEX idx_jobs_job_type_status_run_at ON Jobs(job_type, status, run_at);
CREATE INDEX idx_jobs_status_run_at ON Jobs(status, run_at);
CREATE INDEX idx_jobs_completed_done_at ON Jobs(status, done_at, run_at)
WHERE
    status IN ('Done', 'Failed', 'Killed')
    AND done_at IS NOT NULL;
CREATE INDEX idx_jobs_running ON Jobs(run_at)
WHERE
    status = 'Running';
CREATE UNIQUE INDEX idx_jobs_idempotency_key ON Jobs(job_type, idempotency_key);
CREATE INDEX idx_jobs_pending ON Jobs (job_type, priority DESC, run_at ASC, id ASC)
WHERE
    status = 'Pending'
    AND lock_by IS NULL;
CREATE INDEX idx_jobs_failed ON Jobs (job_type, priority DESC, run_at ASC, id ASC)
WHERE
    status = 'Failed'
    AND attempts < max_attempts;
CREATE INDEX idx_jobs_claimable ON Jobs(status, attempts)
WHERE
    status IN ('Queued', 'Pending', 'Failed');
COMMIT;

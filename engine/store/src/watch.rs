//! Schedules, alarms and mutes.

use async_trait::async_trait;
use jiff::Timestamp;
use rusqlite::params;
use wpdoctor_core::{
    Act, Action, Alarm, Checkup, IncidentId, Mute, MuteId, Origin, Plan, PlanId, Schedule, Stored, WatchStore,
};

use crate::audit::Within;
use crate::database::{Sqlite, Use};
use crate::plans::read_plan;
use crate::sql::{Columns, Outcome, Tx, found, to_json};

#[async_trait]
impl WatchStore for Sqlite {
    async fn schedules(&self) -> Stored<Vec<Schedule>> {
        self.run(Use::Read, |tx| tx.all("SELECT schedule FROM schedules ORDER BY name", [], |row| row.json("schedule")))
            .await
    }

    async fn save_schedule(&self, schedule: Schedule, by: &str) -> Stored<()> {
        let act = Act::new(Action::ScheduleSaved, by, to_json(&schedule));
        self.run(Use::DurableWrite, move |tx| {
            tx.execute("INSERT OR REPLACE INTO schedules VALUES (?, ?)", [&schedule.name, &to_json(&schedule)])?;
            tx.audit(Within::Tenant, act)
        })
        .await
    }

    async fn remove_schedule(&self, name: &str, by: &str) -> Stored<()> {
        let act = Act::new(Action::ScheduleRemoved, by, name);
        self.run(Use::DurableWrite, move |tx| {
            tx.execute("DELETE FROM schedules WHERE name = ?", [&act.result])?;
            tx.audit(Within::Tenant, act)
        })
        .await
    }

    async fn pass_over(&self, name: &str, since: Timestamp, reason: String) -> Stored<()> {
        let update =
            "UPDATE schedules SET schedule = json_set(schedule, '$.since', ?, '$.passed_over', ?) WHERE name = ?";
        let values = (since.to_string(), reason, name.to_owned());
        self.run(Use::Write, move |tx| tx.execute(update, values).map(drop)).await
    }

    async fn alarms(&self, only_due: bool) -> Stored<Vec<Alarm>> {
        let query = "SELECT alarm FROM alarms WHERE is_due OR NOT ? ORDER BY host";
        self.run(Use::Read, move |tx| tx.all(query, [only_due], |row| row.json("alarm"))).await
    }

    async fn alarm(&self, host: &str) -> Stored<Alarm> {
        let host = host.to_owned();
        self.run(Use::Read, move |tx| {
            let alarm = tx.first("SELECT alarm FROM alarms WHERE host = ?", [&host], |row| row.json("alarm"))?;
            Ok(alarm.unwrap_or(Alarm { host, ..Alarm::default() }))
        })
        .await
    }

    async fn save_alarm(&self, alarm: Alarm) -> Stored<()> {
        self.run(Use::Write, move |tx| tx.save_alarm(&alarm)).await
    }

    async fn checking_plans(&self, limit: usize) -> Stored<Vec<Plan>> {
        let query = "SELECT * FROM plans WHERE checks > 0 ORDER BY checks > 1 DESC, id DESC LIMIT ?";
        self.run(Use::Read, move |tx| tx.all(query, [limit as i64], read_plan)).await
    }

    async fn checkups(&self, plan: PlanId) -> Stored<Vec<Checkup>> {
        self.run(Use::Read, move |tx| tx.checkups(plan)).await
    }

    async fn mutes(&self) -> Stored<Vec<Mute>> {
        let query = "SELECT json_set(mute, '$.id', 'MUTE-' || id) AS mute FROM mutes WHERE until > ? ORDER BY id";
        self.run(Use::Read, move |tx| tx.all(query, [tx.now.as_microsecond()], |row| row.json("mute"))).await
    }

    async fn add_mute(&self, mute: Mute) -> Stored<Mute> {
        self.run(Use::DurableWrite, move |tx| {
            let id = tx.insert(
                "INSERT INTO mutes VALUES (NULL, ?, ?)",
                params![mute.until.as_microsecond(), to_json(&mute)],
            )?;
            let mute = Mute { id: MuteId(id), ..mute };
            tx.audit(Within::Tenant, Act::new(Action::Muted, &mute.by, to_json(&mute))).map(|()| mute)
        })
        .await
    }

    async fn remove_mute(&self, id: MuteId, by: &str) -> Stored<()> {
        let act = Act::new(Action::Unmuted, by, id.to_string());
        self.run(Use::DurableWrite, move |tx| {
            found((tx.execute("DELETE FROM mutes WHERE id = ?", [id.0])? > 0).then_some(()), id)?;
            tx.audit(Within::Tenant, act)
        })
        .await
    }
}

impl Tx<'_> {
    /// With the plan, so that no crash can lose a run or repeat one.
    pub fn note_origin(&self, origin: Origin, plan: PlanId, incident: Option<IncidentId>) -> Outcome<()> {
        match origin {
            Origin::Alarm(alarm) => self.save_alarm(&Alarm { incident, ..alarm }),
            Origin::Schedule { name, since } => {
                let update = "UPDATE schedules SET schedule = json_set(
                                  schedule, '$.since', ?, '$.last_workplan', ?, '$.passed_over', NULL) WHERE name = ?";
                self.execute(update, [since.to_string(), plan.to_string(), name]).map(drop)
            }
        }
    }

    fn save_alarm(&self, alarm: &Alarm) -> Outcome<()> {
        self.execute(
            "INSERT OR REPLACE INTO alarms VALUES (?, ?, ?)",
            params![alarm.host, alarm.is_due(), to_json(alarm)],
        )
        .map(drop)
    }
}

import type { Player } from "../api/learning";
import type { Kind } from "../api/types";
import { ErrorNotice } from "../diagnostics/ErrorNotice";
import { LEVELS, nounOf } from "../kinds/names";
import { useLearning } from "../learning/identity";
import { describeStreak } from "../learning/wording";
import { Button, Icon, Spinner } from "../ui";
import styles from "./DailyAndLevels.module.css";
import { useCreate } from "./useCreate";

interface DailyAndLevelsProps {
  kind: Kind;
  player: Player | undefined;
  /** Whether the player could not be loaded. */
  hasFailed: boolean;
}

/** The daily puzzle and the levels of one kind. */
export function DailyAndLevels({ kind, player, hasFailed }: DailyAndLevelsProps) {
  const { isRecording } = useLearning();
  const { step, error, serve } = useCreate(kind);
  const start: typeof serve = (request) => {
    if (!step) serve(request);
  };
  // With no record to go by, every level is open.
  const reached = isRecording && !hasFailed ? (player?.standings.find((each) => each.kind === kind)?.level ?? 1) : null;

  return (
    <div className={styles.series}>
      <section aria-labelledby="daily" className={styles.daily}>
        <div>
          <h2 id="daily">Daily puzzle</h2>
          <p>{player ? describeStreak(player.streak) : "The same for everyone, and new each day."}</p>
        </div>
        <Button icon="play" onClick={() => start({ mode: "daily" })}>
          Today’s {nounOf(kind)}
        </Button>
      </section>
      <section aria-labelledby="levels">
        <div>
          <h2 id="levels">Levels</h2>
          <p>{describeLevels(reached)}</p>
        </div>
        <div className={styles.levels}>
          {Array.from({ length: LEVELS }, (_, index) => (
            <Level
              key={index}
              level={index + 1}
              reached={reached}
              onPlay={(level) => start({ mode: "level", level })}
            />
          ))}
        </div>
      </section>
      {(step ?? error) && (
        <div ref={reveal} className={styles.outcome}>
          {step && <Spinner label={step} />}
          <ErrorNotice error={error} />
        </div>
      )}
    </div>
  );
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

function describeLevels(reached: number | null): string {
  if (reached === null) return "Each is harder than the last.";
  return reached > LEVELS ? "You have solved them all." : "Solve one to open the next.";
}

function Level({ level, reached, onPlay }: { level: number; reached: number | null; onPlay: (level: number) => void }) {
  const isLocked = reached !== null && level > reached;
  const isSolved = reached !== null && level < reached;
  return (
    <Button
      variant={level === reached ? "primary" : "secondary"}
      aria-label={`Level ${level}${isLocked ? ", locked" : isSolved ? ", solved" : ""}`}
      data-solved={isSolved}
      disabled={isLocked}
      onClick={() => onPlay(level)}
    >
      {level}
      {(isLocked || isSolved) && <Icon name={isLocked ? "lock" : "check"} size={12} />}
    </Button>
  );
}

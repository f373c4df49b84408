import { madeHere } from "../api/made";
import type { Kind } from "../api/types";
import { useLearning } from "../learning/identity";
import { buttonClass, Icon } from "../ui";
import styles from "./Header.module.css";
import { KindPicker } from "./KindPicker";
import { Logo } from "./Logo";
import { Link } from "./router";
import { chooserPath, type Route } from "./routes";

/** Only a front page lists the kinds, so that a board has the room. Other pages link to one. */
export function Header({ route, playing }: { route: Route; playing: Kind | undefined }) {
  const { isOffered } = useLearning();
  return (
    <header className={styles.header}>
      <nav className={styles.bar} aria-label="Main">
        <Link to="/" className={styles.brand}>
          <Logo />
          PuzzleForge
        </Link>
        <div className={styles.pages}>
          {route.page !== "choose" && (
            <Link
              to={playing ? chooserPath(playing) : "/"}
              className={buttonClass({ variant: "quiet", size: "small" })}
            >
              <Icon name="grid" size={16} />
              Puzzles
            </Link>
          )}
          {(isOffered || madeHere().length > 0) && (
            <Link
              to="/you"
              className={buttonClass({ variant: "quiet", size: "small" })}
              aria-current={route.page === "you"}
            >
              <Icon name="person" size={16} />
              You
            </Link>
          )}
          <Link to="/make" className={buttonClass({ size: "small" })} aria-current={route.page === "make"}>
            <Icon name="pencil" size={16} />
            Make
          </Link>
        </div>
        {route.page === "choose" && <KindPicker current={route.kind} />}
      </nav>
    </header>
  );
}

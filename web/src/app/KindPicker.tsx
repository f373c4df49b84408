import type { Kind } from "../api/types";
import { KindIcon } from "../kinds/KindIcon";
import { KIND_NAMES, KINDS } from "../kinds/names";
import { definitionOf, hasWords } from "../kinds/registry";
import styles from "./KindPicker.module.css";
import { Link } from "./router";
import { chooserPath } from "./routes";

const familyOf = (kind: Kind) => (hasWords(kind) ? "letters" : definitionOf(kind).family);
const BY_FAMILY = ["letters", "digits", undefined].flatMap((family) =>
  KINDS.filter((kind) => familyOf(kind) === family),
);

/** A link to each kind's front page. */
export function KindPicker({ current }: { current: Kind }) {
  return (
    <div className={styles.kinds}>
      {BY_FAMILY.map((kind) => (
        <Link key={kind} to={chooserPath(kind)} aria-current={kind === current}>
          <KindIcon kind={kind} />
          {KIND_NAMES[kind]}
        </Link>
      ))}
    </div>
  );
}

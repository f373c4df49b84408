import type { ReactNode } from "react";
import { classes, Icon } from "../../ui";
import layout from "../../ui/layout.module.css";
import styles from "./Disclosure.module.css";

/** Options that most people can leave alone. */
export function Disclosure({
  title,
  startsOpen,
  children,
}: {
  title: string;
  startsOpen?: boolean;
  children: ReactNode;
}) {
  return (
    <details className={styles.disclosure} open={startsOpen}>
      <summary>
        <Icon name="right" size={16} />
        {title}
      </summary>
      <div className={layout.stack}>{children}</div>
    </details>
  );
}

interface PanelProps {
  title: string;
  /** What is chosen inside, in a few words. */
  summary?: string;
  startsOpen?: boolean;
  onToggle?: (isOpen: boolean) => void;
  children: ReactNode;
}

/** A part of a long form, as a card that folds. */
export function Panel({ title, summary, startsOpen, onToggle, children }: PanelProps) {
  return (
    <details className={styles.panel} open={startsOpen} onToggle={(event) => onToggle?.(event.currentTarget.open)}>
      <summary>
        <h2 className={layout.heading}>{title}</h2>
        <span className={classes(layout.hint, styles.summary)}>{summary}</span>
        <Icon name="down" />
      </summary>
      <div className={layout.stack}>{children}</div>
    </details>
  );
}

import { useState } from "react";
import { Stepper } from "../form/Stepper";
import styles from "./proof.module.css";

interface PageStepperProps {
  page: number;
  pages: number;
  onPage: (page: number) => void;
}

export function PageStepper({ page, pages, onPage }: PageStepperProps) {
  // What is typed stays as it is until it is left, since it may be only half a number.
  const [typed, setTyped] = useState<string>();
  const go = (page: number) => {
    setTyped(undefined);
    onPage(Math.max(1, Math.min(page, pages)));
  };
  return (
    <Stepper noun="page" index={page - 1} count={pages} onStep={(index) => go(index + 1)}>
      <input
        aria-label="Page"
        inputMode="numeric"
        autoComplete="off"
        className={styles.page}
        value={typed ?? page}
        onFocus={({ target }) => target.select()}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          const digits = target.value.replace(/\D/g, "");
          if (digits !== "") go(Number(digits));
          setTyped(digits);
        }}
        onKeyDown={(event) => {
          const step = { ArrowUp: 1, ArrowDown: -1, Enter: 0 }[event.key];
          if (step === undefined) return;
          event.preventDefault();
          go(page + step);
        }}
      />
      <span className={styles.total}>of {pages}</span>
    </Stepper>
  );
}

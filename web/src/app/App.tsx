import { useEffect, useRef, useState } from "react";
import type { Kind } from "../api/types";
import { HomePage } from "../home/HomePage";
import { PuzzlePage } from "../puzzle-page/PuzzlePage";
import { useErasures } from "../ui/erasure";
import { ErrorBoundary } from "./ErrorBoundary";
import styles from "./Frame.module.css";
import { Header } from "./Header";
import { LazyAdmin, LazyMake, LazyYou } from "./lazyPages";
import { NotFound } from "./NotFound";
import { usePath } from "./router";
import { matchRoute } from "./routes";

/** Moves the focus to a new page, as loading one would, unless the page has taken it. */
function useFocusOnArrival(path: string) {
  const main = useRef<HTMLElement>(null);
  const previous = useRef(path);
  useEffect(() => {
    if (previous.current !== path && !main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
    previous.current = path;
  }, [path]);
  return main;
}

export function App() {
  const path = usePath();
  const route = matchRoute(path);
  const main = useFocusOnArrival(path);
  const [playing, setPlaying] = useState<Kind>();
  const erasures = useErasures();

  return (
    <div className={styles.frame}>
      <a className={styles.skip} href="#main">
        Skip to the content
      </a>
      <Header route={route} playing={playing} />
      <main id="main" ref={main} tabIndex={-1} className={styles.main}>
        <ErrorBoundary key={route.page === "make" ? route.page : path}>
          {route.page === "choose" && <HomePage key={erasures} kind={route.kind} />}
          {route.page === "puzzle" && <PuzzlePage id={route.id} onKind={setPlaying} />}
          {route.page === "make" && <LazyMake mode={route.mode} />}
          {route.page === "you" && <LazyYou />}
          {route.page === "admin" && <LazyAdmin />}
          {route.page === "unknown" && <NotFound what="page" />}
        </ErrorBoundary>
      </main>
      <footer className={styles.footer}>
        <span>Puzzles to play, print and publish.</span>
        <a href="/api/docs/">API reference</a>
      </footer>
    </div>
  );
}

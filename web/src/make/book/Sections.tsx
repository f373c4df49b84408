import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Kind } from "../../api/types";
import { KindIcon } from "../../kinds/KindIcon";
import { KIND_NAMES, KINDS, nounOf } from "../../kinds/names";
import { Button } from "../../ui";
import layout from "../../ui/layout.module.css";
import { counted } from "../../ui/text";
import type { SectionDraft } from "../draft/schema";
import { isCountOpen, puzzleCount } from "../draft/section";
import { Panel } from "../form/Disclosure";
import type { Dispatch } from "./props";
import { SectionCard } from "./SectionCard";
import styles from "./sections.module.css";

interface SectionsProps {
  sections: SectionDraft[];
  isWorksheet: boolean;
  dispatch: Dispatch;
}

export function Sections({ sections, isWorksheet, dispatch }: SectionsProps) {
  const root = useRef<HTMLDivElement>(null);
  const [news, setNews] = useState("");
  const total = sections.reduce((sum, section) => sum + puzzleCount(section, isWorksheet), 0);
  const orMore = sections.some(isCountOpen) ? " or more" : "";

  function add(kind: Kind) {
    flushSync(() => dispatch({ type: "sectionAdded", kind }));
    root.current?.querySelector<HTMLElement>("ol > li:last-child [aria-expanded]")?.focus();
  }

  function move(id: number, index: number, step: -1 | 1) {
    if (!sections[index + step]) return;
    dispatch({ type: "sectionMoved", id, step });
    setNews(`Section ${index + 1} is now section ${index + 1 + step} of ${sections.length}.`);
  }

  function remove(id: number, index: number) {
    flushSync(() => dispatch({ type: "sectionRemoved", id }));
    setNews(`Section ${index + 1} was removed.`);
    root.current?.querySelector<HTMLElement>("[data-add-section]")?.focus({ preventScroll: true });
  }

  return (
    <Panel
      title="Puzzles"
      summary={`${total.toLocaleString("en-GB")}${orMore} in ${counted(sections.length, "section")}`}
      startsOpen
    >
      <div ref={root} className={layout.stack}>
        <ol className={styles.sections}>
          {sections.map((section, index) => (
            <SectionCard
              key={section.id}
              section={section}
              index={index}
              total={sections.length}
              isWorksheet={isWorksheet}
              dispatch={dispatch}
              onMove={(step) => move(section.id, index, step)}
              onRemove={() => remove(section.id, index)}
            />
          ))}
        </ol>
        <div className={layout.tight}>
          <p className={layout.label}>Add a section</p>
          <div className={styles.kinds}>
            {KINDS.map((kind) => (
              <Button
                key={kind}
                data-add-section
                aria-label={`Add a ${nounOf(kind)} section`}
                onClick={() => add(kind)}
              >
                <KindIcon kind={kind} />
                {KIND_NAMES[kind]}
              </Button>
            ))}
          </div>
        </div>
      </div>
      <p role="status" className="visually-hidden">
        {news}
      </p>
    </Panel>
  );
}

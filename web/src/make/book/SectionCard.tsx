import { useCallback, useId, useState } from "react";
import { KIND_NAMES, KINDS } from "../../kinds/names";
import { hasWords } from "../../kinds/registry";
import { subjectNamed } from "../../library/contents";
import { classes, Icon } from "../../ui";
import layout from "../../ui/layout.module.css";
import { capitalised, counted } from "../../ui/text";
import type { SectionDraft } from "../draft/schema";
import { isCountOpen, listsInUse, puzzleCount, subjectOf, type SectionAction } from "../draft/section";
import { countWords } from "../draft/words";
import { SelectField, type Choice } from "../form/fields";
import { KeyFields } from "../form/KeyFields";
import { useConfirm } from "../form/useConfirm";
import { keysNamed, optionKeys } from "../keys";
import { tally } from "../words/tally";
import { CardButtons } from "./CardButtons";
import type { Dispatch } from "./props";
import { SectionOptionFields } from "./SectionOptionFields";
import styles from "./sections.module.css";
import { SectionWords } from "./SectionWords";
import { useLibrary, useTopicNames } from "./useLibrary";

const KIND_CHOICES = KINDS.map((kind): Choice => [kind, KIND_NAMES[kind]]);

interface SectionCardProps {
  section: SectionDraft;
  index: number;
  total: number;
  isWorksheet: boolean;
  dispatch: Dispatch;
  onMove: (step: -1 | 1) => void;
  onRemove: () => void;
}

export function SectionCard({ section, index, total, isWorksheet, dispatch, onMove, onRemove }: SectionCardProps) {
  const { id, kind, options, words } = section;
  const dispatchHere = useCallback(
    (action: SectionAction) => dispatch({ type: "section", id, action }),
    [dispatch, id],
  );
  // A new section is the last, and one that waits for a file must be seen.
  const [isOpen, setOpen] = useState(index === total - 1 || section.wantedFile !== undefined);
  const { ask, dialog } = useConfirm();
  const description = useDescription(section, isWorksheet);
  const bodyId = useId();
  const name = `section ${index + 1}`;
  const removing = (words.text !== "" || countWords(words.lists) > 0) && {
    title: `Remove ${name}?`,
    detail: "Its words will go with it.",
    confirmLabel: "Remove",
  };

  return (
    <li className={styles.section} aria-label={capitalised(name)}>
      <div className={styles.head}>
        <h3>
          <button type="button" aria-expanded={isOpen} aria-controls={bodyId} onClick={() => setOpen(!isOpen)}>
            <Icon name="right" size={16} />
            <span>
              <b>
                {index + 1}. {options.title ?? KIND_NAMES[kind]}
              </b>{" "}
              <small>{description}</small>
            </span>
          </button>
        </h3>
        <CardButtons name={name} index={index} total={total} onMove={onMove} onRemove={() => ask(removing, onRemove)} />
      </div>
      {/* Hidden and not removed, since it may hold a file or be reading one. */}
      <div id={bodyId} hidden={!isOpen} className={classes(layout.stack, styles.body)}>
        <KeyFields
          keys={keysNamed(optionKeys(kind), ["title"])}
          values={options}
          wordingOf={() => ({ label: "Section title" })}
          onChange={(change) => dispatchHere({ type: "optionsChanged", change })}
        >
          <SelectField
            label="Kind"
            choices={KIND_CHOICES}
            value={kind}
            onChange={(value) =>
              dispatchHere({ type: "kindChosen", kind: KINDS.find((each) => each === value) ?? kind })
            }
          />
        </KeyFields>
        {hasWords(kind) && <SectionWords section={section} isWorksheet={isWorksheet} dispatch={dispatchHere} />}
        <SectionOptionFields section={section} isWorksheet={isWorksheet} dispatch={dispatchHere} />
      </div>
      {dialog}
    </li>
  );
}

function useDescription(section: SectionDraft, isWorksheet: boolean): string {
  const { kind, options, source, topics } = section;
  const lists = listsInUse(section, isWorksheet);
  const subject = subjectOf(section);
  const { data: library } = useLibrary(subject !== "");
  const nameOf = useTopicNames(topics);
  const from = {
    topics: topics.map(nameOf).join(", "),
    subject: (library && subjectNamed(library, subject))?.name ?? capitalised(subject),
    own: lists.length > 0 && tally(lists),
  }[source];
  const parts = [
    options.title && KIND_NAMES[kind],
    isCountOpen(section) ? "As many puzzles as the file holds" : counted(puzzleCount(section, isWorksheet), "puzzle"),
    hasWords(kind) && from,
  ];
  return parts.filter(Boolean).join(" · ");
}

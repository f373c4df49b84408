import { Checkbox, classes } from "../../ui";
import layout from "../../ui/layout.module.css";
import { capitalised } from "../../ui/text";
import type { TextPageDraft } from "../draft/schema";
import { TextField } from "../form/fields";
import { PicturesField } from "../form/PicturesField";
import { useConfirm } from "../form/useConfirm";
import { CardButtons } from "./CardButtons";
import type { Dispatch } from "./props";
import styles from "./sections.module.css";

interface TextPageCardProps {
  page: TextPageDraft;
  index: number;
  total: number;
  dispatch: Dispatch;
}

export function TextPageCard({
  page: { id, title, text, picture, back = false },
  index,
  total,
  dispatch,
}: TextPageCardProps) {
  const { ask, dialog } = useConfirm();
  const name = `your page ${index + 1}`;
  const change = (change: Partial<TextPageDraft>) => dispatch({ type: "pageChanged", id, change });
  const move = (step: -1 | 1) => dispatch({ type: "pageMoved", id, step });
  const removing = text !== "" && {
    title: `Remove ${name}?`,
    detail: "Its text will go with it.",
    confirmLabel: "Remove",
  };

  return (
    <li className={styles.section} aria-label={capitalised(name)}>
      <div className={styles.head}>
        <h3 className={styles.plain}>{capitalised(name)}</h3>
        <CardButtons
          name={name}
          index={index}
          total={total}
          onMove={move}
          onRemove={() => ask(removing, () => dispatch({ type: "pageRemoved", id }))}
        />
      </div>
      <div className={classes(layout.stack, styles.body)}>
        <TextField label="Heading" value={title} onChange={(title) => change({ title })} />
        <TextField
          label="Text"
          rows={5}
          hint="Leave an empty line between paragraphs."
          value={text}
          onChange={(text = "") => change({ text })}
        />
        <PicturesField
          label="Picture"
          hint="One drawing’s name or emoji, such as teddy bear. It stands above the text."
          value={picture === undefined ? [] : [picture]}
          onChange={(pictures) => change({ picture: pictures.find((each) => each !== picture) ?? pictures[0] })}
        />
        <Checkbox label="At the back, after the answer keys" checked={back} onChange={(back) => change({ back })} />
      </div>
      {dialog}
    </li>
  );
}

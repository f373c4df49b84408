import { useState } from "react";
import { Keys } from "../../play/code/Keys";
import { codeRules } from "../../play/code/rules";
import { Frame } from "../../play/frame/Frame";
import { HelpFor, Status } from "../../play/frame/parts";
import type { PlayerProps } from "../../play/frame/props";
import { useGame } from "../../play/frame/useGame";
import { Tools } from "../../play/squares/Tools";
import { counted } from "../../ui/text";
import { Board } from "./Board";
import { messageOf } from "./message";
import type { Cryptogram } from "./types";

export default function CryptogramGame(player: PlayerProps<Cryptogram>) {
  const { text, author } = player.puzzle;
  const [message] = useState(() => messageOf(player.puzzle));
  const [rules] = useState(() => codeRules(message));
  const game = useGame(rules, player.progressKey);
  const current = message.blankOf[game.view.square] ?? 0;
  const uses = message.blankOf.filter((blank) => blank === current).length;

  return (
    <Frame
      player={player}
      game={game}
      layout="keypad"
      extent={counted(message.blankOf.length, "letter")}
      tools={<Tools game={game} />}
      reward={
        <p dir="auto">
          <strong>{text}</strong> {author && `— ${author}`}
        </p>
      }
      aside={
        <>
          {game.outcome === "playing" && <Keys alphabet={message.alphabet} used={game.work.letters} act={game.act} />}
          <Status game={game}>
            {message.symbols[current]} appears {uses === 1 ? "once" : `${uses} times`}.{" "}
            <HelpFor input="keys">Type the letter that it stands for. Enter goes to the next empty one.</HelpFor>
            <HelpFor input="touch">Tap the letter that it stands for, or choose another.</HelpFor>
          </Status>
        </>
      }
    >
      <Board message={message} game={game} />
    </Frame>
  );
}

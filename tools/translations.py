"""Brings translations/*.ts up to date with the sources, and checks that they are complete."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

ROOT = Path(__file__).resolve().parent.parent
PLACEHOLDER = re.compile(r"%L?[1-9n]")

Key = tuple[str, str, str]  # context, source text, disambiguation


def context_at_run_time(name: str) -> str:
    """lupdate loses the namespace of some classes. Wording looks up Message::tr and Text::tr as "Core"."""
    bare = name.split("::")[-1]
    if bare in ("Message", "Text", "Core"):
        return "Core"
    return name if "::" in name or name == "main" else f"plumbline::ui::{name}"


def messages_of(path: Path) -> dict[Key, Element]:
    messages = {}
    for context in ElementTree.parse(path).iter("context"):
        name = context_at_run_time(context.findtext("name", ""))
        for message in context.iter("message"):
            messages[name, message.findtext("source", ""), message.findtext("comment", "")] = message
    return messages


def messages_in_sources(language: str) -> dict[Key, Element]:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        subprocess.run([lupdate, "-locations", "none", "-target-language", language, "-I", ".", "app", "core", "ui",
                        "-ts", str(found)], cwd=ROOT, check=True, capture_output=True)
        return messages_of(found)


def language_of(translation: Path) -> str:
    return translation.stem.split("_", 1)[1]


def fault_of(source: str, message: Element) -> str | None:
    target = message.find("translation")
    if target is None or target.get("type") == "unfinished":
        return "not translated"
    forms = [form.text or "" for form in target.findall("numerusform") or [target]]
    if not all(forms) or set(PLACEHOLDER.findall(forms[-1])) != set(PLACEHOLDER.findall(source)):
        return "empty, or the placeholders differ"
    return None


def update(translation: Path) -> int:
    """Returns how many texts are left to translate. A text that moved keeps its translation."""
    known = messages_of(translation)
    by_source = {key[1]: message for key, message in known.items() if not fault_of(key[1], message)}
    root = Element("TS", version="2.1", language=language_of(translation), sourcelanguage="en")
    contexts: dict[str, Element] = {}
    left = 0
    for key, message in sorted(messages_in_sources(language_of(translation)).items()):
        if key[0] not in contexts:
            contexts[key[0]] = ElementTree.SubElement(root, "context")
            ElementTree.SubElement(contexts[key[0]], "name").text = key[0]
        earlier = known.get(key, by_source.get(key[1], message))
        if earlier is not message:
            message[-1] = earlier[-1]
        contexts[key[0]].append(message)
        left += fault_of(key[1], message) is not None
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    translation.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{text}\n', encoding="utf-8")
    return left


def check_translations() -> bool:
    complete = True
    for translation in sorted((ROOT / "translations").glob("*.ts")):
        known = messages_of(translation)
        for key, message in messages_in_sources(language_of(translation)).items():
            if fault := fault_of(key[1], known.get(key, message)):
                print(f"{translation.name}: {fault}: {key[1]}")
                complete = False
    return complete


if __name__ == "__main__":
    for path in sorted((ROOT / "translations").glob("*.ts")):
        print(f"{path.name}: {update(path)} to translate")

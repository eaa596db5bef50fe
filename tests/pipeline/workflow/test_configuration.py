from pathlib import Path

import pytest
from snakemake.cli import parse_config
from snakemake.common.configfile import load_configfile

from pipeline.errors import InputError
from pipeline.workflow.configuration import checked, with_paths_as_typed

NOT_TEXT_TO_YAML = ["2024_01", "007", "1.10", "1e3", "True", "no", "2024-01-05", "12:30"]


def from_arguments(*arguments):
    return checked(with_paths_as_typed(parse_config(arguments), [], arguments))


@pytest.mark.parametrize("name", [*NOT_TEXT_TO_YAML, "run #2", "a: b", "x=y"])
def test_a_path_on_the_command_line_is_taken_as_typed(name):
    config = from_arguments(f"out={name}", f"scenes={name}", "min_score=0.4", "force=true")
    assert [config["out"]] == config["scenes"] == [str(Path.cwd() / name)]
    assert (config["min_score"], config["force"]) == (0.4, True)


@pytest.mark.parametrize("name", NOT_TEXT_TO_YAML)
def test_a_path_in_a_config_file_is_taken_as_typed(tmp_path, name):
    file = tmp_path / "mine.yaml"
    file.write_text(f"out: {name}\nscenes: [{name}, b]\nmodel: null\ndem:\n")
    config = checked(with_paths_as_typed(load_configfile(file), [file], []))
    assert config["out"] == config["scenes"][0] == str(Path.cwd() / name)
    assert config["model"] is config["dem"] is None


def test_lists_quotes_and_null_keep_their_meaning():
    config = from_arguments("scenes=[a,2024_01]", "out='2024_01'", "model=null")
    assert [Path(path).name for path in config["scenes"]] == ["a", "2024_01"]
    assert (Path(config["out"]).name, config["model"]) == ("2024_01", None)


def test_an_unset_shell_variable_does_not_start_the_demo():
    with pytest.raises(InputError, match="`scenes` in the config is empty"):
        from_arguments("scenes=")

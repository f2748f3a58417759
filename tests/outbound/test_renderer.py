import pytest

from moderator.outbound.renderer import Templates

NAME = {"name": "<A & B>", "zone": None}


def render(folder, source, form="html", **values):
    (folder / "common").mkdir(exist_ok=True)
    (folder / "common" / "phrases.yaml").write_text("on_behalf: '{{ name }}'")
    (folder / "common" / "test.j2").write_text(source)
    return Templates(folder).render("common/test.j2", form, NAME | values)


@pytest.mark.parametrize(
    "use", ["say('on_behalf', name=n())", "'%s!'|format(n())", "[n(), 'Al']|listed", "n()|shorten(9)", "n() ~ '!'"]
)
def test_what_a_macro_has_escaped_is_not_escaped_again(tmp_path, use):
    html = render(tmp_path, "{% macro n() %}{{ name }}{% endmacro %}{{ " + use + " }}")
    assert html.startswith("&lt;A &amp; B&gt;")


def test_a_shared_template_gets_its_readers_variables_and_its_own(tmp_path):
    (tmp_path / "common").mkdir()
    (tmp_path / "common" / "part.j2").write_text("{{ name }} {{ part }}")
    assert render(tmp_path, "{{ shared('common/part.j2', part=2) }}") == "&lt;A &amp; B&gt; 2"


def test_a_quotation_keeps_its_layout(tmp_path):
    quote, text = "{{ ui.quote(none, text) }}", "Prizes:\n  a <tin>\n\nThat is all"
    assert render(tmp_path, quote, "txt", text=text) == "  | Prizes:\n  |   a <tin>\n\n  | That is all\n\n"
    assert "Prizes:<br>\xa0\xa0  a &lt;tin&gt;</p>" in render(tmp_path, quote, text=text)

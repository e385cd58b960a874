"""Wraps a shader as its home would before handing it to WebGL. Shares no code with noiselab, so that it is a check."""
import json
import re
from pathlib import Path

WIDTH, HEIGHT = 64, 36
PICTURE_EDGE = 64
FPS, LAST_FRAME = 2, 3
CHUNKS = Path(__file__).resolve().parents[2] / "shaders" / "threejs"
ES3 = "#version 300 es\nprecision highp float;\nprecision highp int;\n"
SHADERTOY = ES3 + """#define HW_PERFORMANCE 1
uniform vec3 iResolution, iChannelResolution[4];
uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
uniform int iFrame;
uniform vec4 iMouse, iDate;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
out vec4 referenceColour;
void mainImage(out vec4 c, in vec2 p);
void main() { vec4 c; mainImage(c, gl_FragCoord.xy); referenceColour = c; }
"""
THREE = ES3 + """#define varying in
#define texture2D texture
#define gl_FragColor pc_fragColor
out vec4 pc_fragColor;
uniform mat4 viewMatrix;
uniform vec3 cameraPosition;
"""
VARYINGS = {"vUv": "vec4(corner * 0.5 + 0.5, 0, 1)", "v_texcoord": "vec4(corner * 0.5 + 0.5, 0, 1)",
            "vPosition": "vec4(corner, 0, 1)", "vNormal": "vec4(0, 0, 1, 0)"}
PICTURE = {"kind": "picture", "filter": "linear", "wrap": "repeat", "flip": True}


class NoReference(Exception):
    """The shader needs something that this small host cannot give it."""


def frame_values(frame: int) -> dict:
    time = frame / FPS
    values = {("u_time", "uTime", "time", "iTime"): [time], ("u_delta", "iTimeDelta"): [1 / FPS],
              ("u_frame", "iFrame"): [frame], ("u_date", "iDate"): [2000, 0, 1, time], ("iFrameRate",): [FPS],
              ("u_resolution", "uResolution", "resolution", "iResolution"): [WIDTH, HEIGHT, 1],
              ("iSampleRate",): [44100], ("uAspect",): [WIDTH / HEIGHT]}
    return {name: value for names, value in values.items() for name in names}


def vertex_shader(fragment: str, webgl: int) -> str:
    varyings = dict((name, kind) for kind, name in re.findall(r"^\s*(?:varying|in)\s+(vec\d)\s+(\w+);", fragment, re.M)
                    if name in VARYINGS)
    head, out = (ES3 + "in", "out") if webgl == 2 else ("attribute", "varying")
    declared = "".join(f"{out} {kind} {name};" for name, kind in varyings.items())
    assigned = "".join(f"{name} = {kind}({VARYINGS[name]});" for name, kind in varyings.items())
    return f"{head} vec2 corner; {declared} void main() {{ {assigned} gl_Position = vec4(corner, 0, 1); }}"


def with_includes(path: Path, folders: list[Path], seen: set[Path]) -> str:
    def paste(match: re.Match) -> str:
        candidates = [folder / match[1] for folder in (path.parent, *folders)] + [CHUNKS / f"{match[1]}.glsl"]
        found = next((candidate.resolve() for candidate in candidates if candidate.is_file()), None)
        if found is None:
            raise NoReference(f"{match[1]} is missing")
        return "" if found in seen else with_includes(found, folders, seen | {path})

    text = path.read_text("utf-8-sig", "replace")
    return re.sub(r'^[ \t]*#\s*(?:pragma\s+)?include\s*["<](.+?)[">]', paste, text, flags=re.M)


def shadertoy_pass(code: str, name: str = "Image", inputs: list[dict] = ()) -> dict:
    bound, sizes = {}, [0] * 12
    for wire in inputs:
        kind, sampler = wire.get("type") or wire.get("ctype"), wire["sampler"]
        size = {"buffer": [WIDTH, HEIGHT], "texture": [PICTURE_EDGE] * 2, "keyboard": [256, 3]}.get(kind)
        if size is None:
            raise NoReference(f"a {kind} input")
        sizes[3 * wire["channel"]:3 * wire["channel"] + 3] = [*size, 1]
        bound[f"iChannel{wire['channel']}"] = {
            "kind": "picture" if kind == "texture" else kind, "buffer": wire["id"] if kind == "buffer" else None,
            "filter": sampler["filter"], "wrap": sampler["wrap"], "flip": str(sampler["vflip"]).lower() == "true",
            "srgb": sampler.get("srgb") == "true"}
    return {"id": name, "fragment": SHADERTOY + code, "inputs": bound, "values": {"iChannelResolution[0]": sizes}}


def render_passes(export: Path) -> list[dict]:
    shader = json.loads(export.read_bytes())
    shader = shader[0] if isinstance(shader, list) else shader.get("Shader", shader)
    return shader["renderpass"]


def export_passes(export: Path) -> list[dict]:
    passes = render_passes(export)
    of_type = lambda wanted: [one for one in passes if one["type"] == wanted]
    if of_type("cubemap"):
        raise NoReference("a cubemap pass")
    common = "".join(one["code"] + "\n" for one in of_type("common"))
    buffers = sorted(of_type("buffer"), key=lambda one: one["name"][-1:])
    return [shadertoy_pass(common + one["code"], one["outputs"][0]["id"] if one in buffers else "Image", one["inputs"])
            for one in buffers + of_type("image")]


def canvas_passes(code: str) -> list[dict]:
    """As glslCanvas runs a file: once for each buffer that it tests for, then once for the picture."""
    macros = sorted(set(re.findall(r"(?:ifdef|defined)\W+((?:DOUBLE_)?BUFFER_\d+)", code)))
    samplers = re.findall(r"uniform\s+sampler2D\s+(\w+)", code)
    inputs = dict.fromkeys(samplers, PICTURE)
    for macro in macros:
        sampler = ("u_doubleBuffer" if "DOUBLE" in macro else "u_buffer") + macro.rsplit("_")[-1]
        inputs[sampler] = {"kind": "buffer", "buffer": macro, "filter": "linear", "wrap": "clamp", "flip": False}
    values = {f"{name}Resolution": [PICTURE_EDGE] * 2 for name in samplers}
    return [{"id": macro, "fragment": (f"#define {macro}\n" if macro else "") + code, "inputs": inputs, "values": values}
            for macro in [*macros, ""]]


def job_for(path: Path, folders: list[Path]) -> dict:
    webgl = 2
    if path.suffix == ".json":
        passes = export_passes(path)
    elif "mainImage" in (code := with_includes(path, folders, set())) and not re.search(r"void\s+main\s*\(", code):
        passes = [shadertoy_pass(code)]
    elif "#version" not in code and re.search(r"\bv(Uv|Position|Normal)\b", code):
        passes = canvas_passes(THREE + code)
    else:
        webgl = 2 if "#version 300 es" in code else 1
        passes = canvas_passes(code)
    for one in passes:
        one["vertex"] = vertex_shader(one["fragment"], webgl)
    return {"webgl": webgl, "width": WIDTH, "height": HEIGHT, "passes": passes,
            "frames": [frame_values(frame) for frame in range(LAST_FRAME + 1)]}

//! Every shader of the console, the window's too, in the language of each of wgpu's back ends.
//! `cargo xtask setup` installs the compilers that check them. Metal's runs only on a Mac.

use std::fs;
use std::path::Path;
use std::process::Command;

use naga::back::{glsl, hlsl, msl, spv};
use naga::valid::ModuleInfo;
use naga::{EntryPoint, Module, ShaderStage};

use super::{fxc, parse};
use crate::shader;

struct Shader {
    name: String,
    module: Module,
    info: ModuleInfo,
}

fn shaders() -> Vec<Shader> {
    let names = ["prepare", "draw"].map(String::from);
    let mut sources = Vec::from_iter(names.into_iter().zip(shader::sources()));
    let window = Path::new(env!("CARGO_MANIFEST_DIR")).join("../desktop/src/screen");
    for file in walkdir::WalkDir::new(window) {
        let path = file.unwrap().into_path();
        if path.extension().is_some_and(|ending| ending == "wgsl") {
            sources.push((path.display().to_string(), fs::read_to_string(path).unwrap()));
        }
    }
    assert!(sources.len() > 2, "the window's shaders have moved");
    let parsed = |(name, source): (String, String)| {
        let (module, info) = parse(&source);
        Shader { name, module, info }
    };
    sources.into_iter().map(parsed).collect()
}

fn each_entry_point(check: impl Fn(&Shader, &EntryPoint) -> Result<(), String>) {
    for shader in shaders() {
        for entry in &shader.module.entry_points {
            check(&shader, entry)
                .unwrap_or_else(|why| panic!("{}, {}: {why}", shader.name, entry.name));
        }
    }
}

/// Runs a command on a file that holds `code`.
fn compile(command: &mut Command, code: &[u8]) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("shader"), code).unwrap();
    let ran = command.current_dir(&folder).arg("shader").output();
    let ran = ran.unwrap_or_else(|error| panic!("{command:?}: {error}; run `cargo xtask setup`"));
    let said = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).into_owned();
    if ran.status.success() { Ok(()) } else { Err(said) }
}

fn glslang(stage: ShaderStage) -> Command {
    let stage = match stage {
        ShaderStage::Vertex => "vert",
        ShaderStage::Fragment => "frag",
        _ => "comp",
    };
    let mut command = Command::new("glslangValidator");
    command.args(["-S", stage]);
    command
}

#[test]
fn none_has_what_fxc_refuses() {
    for Shader { name, module, info } in shaders() {
        assert_eq!(fxc::objections(&module, &info), [], "{name}");
    }
}

#[test]
fn each_compiles_as_hlsl() {
    each_entry_point(|Shader { module, info, .. }, entry| {
        let options = hlsl::Options {
            shader_model: hlsl::ShaderModel::V5_1,
            zero_initialize_workgroup_memory: false,
            ..Default::default()
        };
        let only = hlsl::PipelineOptions { entry_point: Some((entry.stage, entry.name.clone())) };
        let mut code = String::new();
        let written = hlsl::Writer::new(&mut code, &options, &only).write(module, info, None);
        let name = written.map_err(|error| error.to_string())?.entry_point_names.remove(0);
        let name = name.map_err(|error| error.to_string())?;
        compile(glslang(entry.stage).args(["-D", "-V", "-Od", "-e", &name]), code.as_bytes())
    });
}

#[test]
fn each_compiles_as_glsl_es() {
    each_entry_point(|Shader { module, info, .. }, entry| {
        // The chip needs compute shaders, and a window must open without them.
        let version = if entry.stage == ShaderStage::Compute { 310 } else { 300 };
        let options =
            glsl::Options { version: glsl::Version::new_gles(version), ..Default::default() };
        let only = glsl::PipelineOptions {
            shader_stage: entry.stage,
            entry_point: entry.name.clone(),
            multiview: None,
        };
        let mut code = String::new();
        glsl::Writer::new(&mut code, module, info, &options, &only, Default::default())
            .and_then(|mut writer| writer.write())
            .map_err(|error| error.to_string())?;
        compile(&mut glslang(entry.stage), code.as_bytes())
    });
}

#[test]
fn each_is_valid_as_spir_v() {
    each_entry_point(|Shader { module, info, .. }, entry| {
        let only =
            spv::PipelineOptions { shader_stage: entry.stage, entry_point: entry.name.clone() };
        let words = spv::write_vec(module, info, &Default::default(), Some(&only));
        let words = words.map_err(|error| error.to_string())?;
        let mut validator = Command::new("spirv-val");
        compile(validator.args(["--target-env", "vulkan1.1"]), bytemuck::cast_slice(&words))
    });
}

#[test]
fn each_translates_to_msl() {
    for Shader { name, module, info } in shaders() {
        let options = msl::Options { lang_version: (2, 0), ..Default::default() };
        let written = msl::write_string(&module, &info, &options, &Default::default());
        let (_, translated) = written.unwrap_or_else(|error| panic!("{name}: {error}"));
        for entry in translated.entry_point_names {
            entry.unwrap_or_else(|error| panic!("{name}: {error}"));
        }
    }
}

//! Where things lie in a WebAssembly file. Every range counts from the file's first byte.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;
use wasm_encoder::{CodeSection, Encode, InstructionSink, MemArg};
use wasmparser::{KnownCustom, Linking, Name, Parser, Payload, RelocationEntry, SymbolInfo};

#[derive(Default)]
pub struct Module<'a> {
    /// Without the custom sections at its end, which no browser needs.
    pub bytes: &'a [u8],
    pub functions: Vec<Function>,
    pub segments: Vec<Range<usize>>,
    pub symbols: Vec<SymbolInfo<'a>>,
    /// Each place that the linker filled in, and with what.
    pub relocations: Vec<(usize, RelocationEntry)>,
    names: HashMap<usize, &'a str>,
    imported_functions: usize,
    /// With the section's header.
    code: Range<usize>,
}

pub struct Function {
    pub body: Range<usize>,
    first_instruction: usize,
}

impl<'a> Module<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self> {
        let (mut module, mut sections) = (Self::default(), Vec::<usize>::new());
        for payload in Parser::new(0).parse_all(file) {
            let payload = payload?;
            let section = payload.as_section();
            match payload {
                // The engine imports nothing but functions.
                Payload::ImportSection(imports) => module.imported_functions = imports.into_imports().count(),
                Payload::CodeSectionStart { range, .. } => module.code = module.bytes.len()..range.end,
                Payload::CodeSectionEntry(body) => module.functions.push(Function {
                    body: body.range(),
                    first_instruction: body.get_binary_reader_for_operators()?.original_position(),
                }),
                Payload::DataSection(segments) => {
                    for segment in segments {
                        let segment = segment?;
                        module.segments.push(segment.range.end - segment.data.len()..segment.range.end);
                    }
                }
                Payload::CustomSection(custom) => module.take_custom(custom.as_known(), &sections)?,
                _ => {}
            }
            if let Some((id, range)) = section {
                sections.push(range.start);
                module.bytes = if id == 0 { module.bytes } else { &file[..range.end] };
            }
        }
        Ok(module)
    }

    fn take_custom(&mut self, custom: KnownCustom<'a>, sections: &[usize]) -> Result<()> {
        match custom {
            KnownCustom::Name(parts) => {
                for part in parts {
                    let Name::Function(names) = part? else { continue };
                    let names = names.into_iter().map(|it| it.map(|it| (it.index as usize, it.name)));
                    self.names = names.collect::<Result<_, _>>()?;
                }
            }
            KnownCustom::Linking(parts) => {
                for part in parts {
                    let Linking::SymbolTable(symbols) = part? else { continue };
                    self.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                }
            }
            KnownCustom::Reloc(relocations) => {
                let start = sections[relocations.section_index() as usize];
                for entry in relocations.entries() {
                    let entry = entry?;
                    self.relocations.push((start + entry.offset as usize, entry));
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn name(&self, function: usize) -> Option<&'a str> {
        self.names.get(&(self.imported_functions + function)).copied()
    }

    /// A copy in which function N writes a 1 at address N: the far end of the stack, which is never used.
    pub fn traced(&self) -> Vec<u8> {
        let mut code = CodeSection::new();
        for (address, Function { body, first_instruction }) in (0..).zip(&self.functions) {
            let mut traced = self.bytes[body.start..*first_instruction].to_vec();
            let byte = MemArg { offset: 0, align: 0, memory_index: 0 };
            InstructionSink::new(&mut traced).i32_const(address).i32_const(1).i32_store8(byte);
            traced.extend(&self.bytes[*first_instruction..body.end]);
            code.raw(&traced);
        }
        let mut file = self.bytes[..=self.code.start].to_vec();
        code.encode(&mut file);
        [&file, &self.bytes[self.code.end..]].concat()
    }
}

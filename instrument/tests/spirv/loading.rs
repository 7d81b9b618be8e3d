//! The loader gives back what it was given, and says what is wrong with the rest.

use vksan_instrument::module::{
    Cause, Id, LoadError, MAX_DECORATIONS, MAX_ENTRY_POINTS, MAX_ID_BOUND, MAX_TYPE_DEPTH,
    MAX_WORDS, Module,
};
use vksan_instrument::spirv::{Decoration, MAGIC_NUMBER, Op};

use crate::{corpus, tools};

const HEADER: [u32; 5] = [MAGIC_NUMBER, 0x1_0000, 0, 1000, 0];

type Line<'a> = (Op, &'a [u32]);
const FUNCTION: Line = (Op::Function, &[1, 2, 0, 3]);
const LABEL: Line = (Op::Label, &[4]);
const RETURN: Line = (Op::Return, &[]);
const END: Line = (Op::FunctionEnd, &[]);
const STORE: Line = (Op::Store, &[5, 6]);
const FLOAT: Line = (Op::TypeFloat, &[7, 32]);

fn encode(lines: &[Line]) -> Vec<u32> {
    let encode =
        |(op, words): &Line| [&[(words.len() as u32 + 1) << 16 | *op as u32], *words].concat();
    HEADER.into_iter().chain(lines.iter().flat_map(encode)).collect()
}

#[track_caller]
fn assert_refused(words: &[u32], word_offset: usize, cause: Cause) {
    assert_eq!(Module::load(words).err(), Some(LoadError { word_offset, cause }));
}

/// The last of `lines` is the one at fault.
#[track_caller]
fn assert_last_refused(lines: &[Line], cause: Cause) {
    assert_refused(&encode(lines), encode(&lines[..lines.len() - 1]).len(), cause);
}

#[test]
fn every_module_round_trips() {
    corpus::assert_all(|specimen| match specimen.module().write() == specimen.words {
        true => Ok(()),
        false => Err("the words differ".into()),
    });
}

#[test]
fn a_bad_header_is_refused() {
    let with = |index: usize, word| {
        let mut header = HEADER;
        header[index] = word;
        header
    };
    assert_refused(&[], 0, Cause::Truncated);
    assert_refused(&HEADER[..3], 3, Cause::Truncated);
    assert_refused(&with(0, 0x7265_7623), 0, Cause::WrongMagic(0x7265_7623));
    assert_refused(&with(1, 0x1_0700), 1, Cause::UnknownVersion(1, 7));
    assert_refused(&with(3, MAX_ID_BOUND + 1), 3, Cause::BoundTooLarge(MAX_ID_BOUND + 1));
    assert!(Module::load(&with(3, MAX_ID_BOUND)).is_ok());

    let mut huge = vec![0; MAX_WORDS + 1];
    huge[..5].copy_from_slice(&HEADER);
    assert_refused(&huge, MAX_WORDS, Cause::TooLarge(MAX_WORDS + 1));
}

#[test]
fn a_bad_instruction_is_refused() {
    assert_refused(&encode(&[FLOAT])[..7], 5, Cause::Truncated);
    assert_refused(&[&HEADER[..], &[0]].concat(), 5, Cause::ZeroLength);
    assert_refused(&[&HEADER[..], &[1 << 16 | 65000]].concat(), 5, Cause::UnknownOpcode(65000));
    assert_last_refused(&[(Op::TypeInt, &[1, 32])], Cause::MissingOperand(Op::TypeInt));
    assert_last_refused(&[(Op::Name, &[1, 0x6161_6161])], Cause::MissingOperand(Op::Name));
    assert_last_refused(&[FLOAT, FLOAT], Cause::DefinedTwice(7));
    assert_last_refused(&[(Op::TypeStruct, &[8, 8])], Cause::UndeclaredType(8));
    for id in [0, 1000] {
        let cause = Cause::IdOutOfBound { id, bound: 1000 };
        assert_last_refused(&[(Op::TypeVoid, &[id])], cause.clone());
        assert_last_refused(&[FUNCTION, LABEL, (Op::Store, &[5, id])], cause);
    }
}

#[test]
fn bad_structure_is_refused() {
    let (inner, second) = ((Op::Function, &[1, 8, 0, 3][..]), (Op::Label, &[9][..]));
    assert_last_refused(&[FUNCTION, inner], Cause::FunctionInFunction);
    assert_last_refused(&[FUNCTION, LABEL, inner], Cause::FunctionInFunction);
    assert_last_refused(&[LABEL], Cause::LabelOutsideFunction);
    assert_last_refused(&[FUNCTION, LABEL, second], Cause::LabelInOpenBlock);
    assert_last_refused(&[STORE], Cause::OutsideBlock(Op::Store));
    assert_last_refused(&[FUNCTION, LABEL, RETURN, STORE], Cause::OutsideBlock(Op::Store));
    assert_last_refused(&[FUNCTION, LABEL, STORE, END], Cause::MissingTerminator);
    assert_last_refused(&[FUNCTION, LABEL, FLOAT], Cause::Misplaced(Op::TypeFloat));
    assert_last_refused(&[FUNCTION, END, FLOAT], Cause::Misplaced(Op::TypeFloat));
    assert_last_refused(&[END], Cause::Misplaced(Op::FunctionEnd));
    assert_refused(&encode(&[FUNCTION, LABEL]), 12, Cause::MissingTerminator);
    assert_refused(&encode(&[FUNCTION, LABEL, RETURN]), 13, Cause::MissingFunctionEnd);
}

#[test]
fn types_nest_up_to_the_limit() {
    let structs: Vec<_> = (7..=7 + u32::from(MAX_TYPE_DEPTH)).map(|id| [id + 1, id]).collect();
    let mut lines = vec![FLOAT];
    lines.extend(structs.iter().map(|words| (Op::TypeStruct, &words[..])));
    assert!(Module::load(&encode(&lines[..lines.len() - 1])).is_ok());
    assert_last_refused(&lines, Cause::TypesTooDeep);
}

#[test]
fn entry_points_and_decorations_are_counted() {
    for (line, most, cause) in [
        ((Op::EntryPoint, &[5, 2, 0][..]), MAX_ENTRY_POINTS, Cause::TooManyEntryPoints),
        ((Op::Decorate, &[7, 0]), MAX_DECORATIONS, Cause::TooManyDecorations),
        ((Op::GroupDecorate, &[8, 7]), MAX_DECORATIONS, Cause::TooManyDecorations),
    ] {
        assert!(Module::load(&encode(&vec![line; most])).is_ok());
        assert_last_refused(&vec![line; most + 1], cause);
    }
}

#[test]
fn types_are_reused_unless_they_are_decorated() {
    let mut module = Module::load(&encode(&[
        (Op::Decorate, &[8, Decoration::ArrayStride as u32, 16]),
        (Op::MemberDecorate, &[9, 0, Decoration::Offset as u32, 4]),
        FLOAT,
        (Op::TypeRuntimeArray, &[8, 7]),
        (Op::TypeStruct, &[9, 7]),
    ]))
    .unwrap();
    assert_eq!(module.globals.float_type(), Id(7));
    assert_eq!(module.globals.intern(Op::TypeRuntimeArray, Id::NONE, &[7]), Id(1000));
    assert_eq!(module.globals.intern(Op::TypeStruct, Id::NONE, &[7]), Id(1001));
    assert_eq!(module.globals.intern(Op::TypeStruct, Id::NONE, &[7]), Id(1001));
}

#[test]
fn an_instruction_is_found_by_its_offset() {
    let module = Module::load(&encode(&[FLOAT, FUNCTION, LABEL, STORE, RETURN, END])).unwrap();
    let at = |offset| module.instruction_at(offset).map(ToString::to_string);
    assert_eq!(at(15).unwrap(), "OpStore %5 %6");
    assert_eq!([at(0), at(16), at(99)], [None, None, None]);
}

#[test]
fn stripping_leaves_valid_modules_without_non_semantic_information() {
    corpus::assert_all(|specimen| {
        let mut module = specimen.module();
        let is_changed = module.strip_non_semantic();
        let text = tools::disassemble(&module.write());
        assert!(!text.contains("NonSemantic.") && !text.contains("non_semantic"), "{text}");
        if is_changed { tools::validate(&module.write()) } else { Ok(()) }
    });
}

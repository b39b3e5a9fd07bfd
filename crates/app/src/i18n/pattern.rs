//! Fills in a Fluent pattern. `fluent-bundle` does this too, but its floats and its plural rules for
//! every language would take the first load past its limit. A test compares the two.

use fluent_syntax::ast::{
    Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

/// A variable's text, and the plural category that it has if it is a number.
pub struct Argument<'a> {
    pub name: &'a str,
    pub text: String,
    pub plural: Option<&'static str>,
}

/// `None` if the pattern needs a variable that is not given, or a part of Fluent that we don't use.
pub fn filled(pattern: &Pattern<String>, arguments: &[Argument]) -> Option<String> {
    let text_of = |element: &PatternElement<String>| match element {
        PatternElement::TextElement { value } => Some(value.clone()),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => {
            value_of(inline, arguments)
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            filled(chosen(variants, variable(selector, arguments)?)?, arguments)
        }
    };
    pattern.elements.iter().map(text_of).collect()
}

fn value_of(expression: &InlineExpression<String>, arguments: &[Argument]) -> Option<String> {
    match expression {
        InlineExpression::StringLiteral { value } => Some(unescape_unicode_to_string(value).into()),
        InlineExpression::FunctionReference { id, arguments: given } if id.name == "CAPITAL" => {
            let mut text = value_of(given.positional.first()?, arguments)?;
            if let Some(initial) = text.get_mut(..1) {
                initial.make_ascii_uppercase();
            }
            Some(text)
        }
        _ => Some(variable(expression, arguments)?.text.clone()),
    }
}

fn variable<'a>(
    expression: &InlineExpression<String>,
    arguments: &'a [Argument],
) -> Option<&'a Argument<'a>> {
    let InlineExpression::VariableReference { id } = expression else { return None };
    arguments.iter().find(|argument| argument.name == id.name)
}

fn chosen<'a>(variants: &'a [Variant<String>], by: &Argument) -> Option<&'a Pattern<String>> {
    let matching = variants.iter().find(|variant| match &variant.key {
        VariantKey::Identifier { name } => name == by.plural.unwrap_or(&by.text),
        VariantKey::NumberLiteral { value } => *value == by.text,
    });
    Some(&matching.or_else(|| variants.iter().find(|variant| variant.default))?.value)
}

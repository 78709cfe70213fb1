// Prints a row for each of LLVM's intrinsics, as the library describes it.
// The package comment of intrinsic gives the format.
#include "llvm/IR/Attributes.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using D = Intrinsic::IITDescriptor;

// pattern consumes the descriptors of one type.
static std::string pattern(ArrayRef<D> &rest) {
  D d = rest.consume_front();
  switch (d.Kind) {
  case D::Void: return "isVoid";
  case D::VarArg: return "...";
  case D::Token: return "token";
  case D::Metadata: return "Metadata";
  case D::Half: return "f16";
  case D::BFloat: return "bf16";
  case D::Float: return "f32";
  case D::Double: return "f64";
  case D::Quad: return "f128";
  case D::PPCQuad: return "ppcf128";
  case D::Integer: return "i" + std::to_string(d.Integer_Width);
  case D::Pointer: return "p" + std::to_string(d.Pointer_AddressSpace);
  case D::Vector: {
    std::string lanes = std::to_string(d.Vector_Width.getKnownMinValue());
    return (d.Vector_Width.isScalable() ? "nxv" : "v") + lanes + pattern(rest);
  }
  case D::Struct: {
    std::string members;
    for (unsigned i = 0; i < d.Struct_NumElements; i++)
      members += pattern(rest) + ",";
    return members;
  }
  case D::VecOfAnyPtrsToElt: return "*v";
  case D::SameVecWidthArgument: pattern(rest); return "?";
  case D::Argument:
    switch (d.getArgumentKind()) {
    case D::AK_MatchType: return "=" + std::to_string(d.getArgumentNumber());
    case D::AK_AnyInteger: return "*i";
    case D::AK_AnyFloat: return "*f";
    case D::AK_AnyVector: return "*v";
    case D::AK_AnyPointer: return "*p";
    default: return "*";
    }
  default: return "?";
  }
}

static std::string words(AttributeSet set) {
  std::string text;
  for (Attribute a : set)
    text += (text.empty() ? "" : ";") + a.getAsString();
  return text;
}

int main() {
  LLVMContext context;
  Type *i32 = Type::getInt32Ty(context);
  for (Intrinsic::ID id = 1; id < Intrinsic::num_intrinsics; id++) {
    SmallVector<D> table;
    Intrinsic::getIntrinsicInfoTableEntries(id, table);
    ArrayRef<D> rest = table;
    std::string signature = pattern(rest);
    SmallVector<Type *> params;
    for (; !rest.empty(); params.push_back(i32))
      signature += " " + pattern(rest);
    AttributeList attrs = Intrinsic::getAttributes(context, id, FunctionType::get(i32, params, false));
    std::string row = signature + "|" + words(attrs.getFnAttrs()) + "|" + words(attrs.getRetAttrs());
    for (unsigned i = 0; i < params.size(); i++)
      row += "|" + words(attrs.getParamAttrs(i));
    outs() << (Intrinsic::isTargetIntrinsic(id) ? "target " : "common ")
           << Intrinsic::getBaseName(id).drop_front(5) << "\t" << StringRef(row).rtrim('|') << "\n";
  }
}

declare i64 @thalweg_poll(i64)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v39 = alloca i1
  %v56 = alloca i64
  %v62 = alloca [18432 x i8], align 64
  %v63 = alloca [5 x i64], align 64
  %v77 = alloca i64
  %v83 = alloca i64
  %v101 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 112
  %v24 = load double, ptr %v23
  %v25 = icmp eq i64 %v16, 50
  %v26 = and i1 true, %v25
  %v27 = icmp eq i64 %v18, 400
  %v28 = icmp slt i64 50, 2
  %v29 = or i1 %v27, %v28
  %v30 = icmp eq i64 2500, 0
  %v31 = or i1 %v29, %v30
  %v32 = and i1 %v26, %v31
  %v33 = icmp eq i64 %v20, 50
  %v34 = and i1 %v32, %v33
  %v35 = icmp eq i64 %v22, 8
  %v36 = or i1 %v35, %v28
  %v37 = or i1 %v36, %v30
  %v38 = and i1 %v34, %v37
  store i1 %v38, ptr %v39
  %v40 = load i1, ptr %v39
  %v41 = xor i1 %v40, -1
  br i1 %v41, label %b42, label %b43, !prof !0
b42:
  ret i64 -1
b44:
  br label %b43
b43:
  %v45 = load i64, ptr %v1
  %v46 = sub i64 %v45, 194920
  store i64 %v46, ptr %v1
  %v47 = load i64, ptr %v1
  %v48 = icmp slt i64 %v47, 0
  br i1 %v48, label %b49, label %b50, !prof !0
b49:
  store i64 524288, ptr %v1
  %v51 = call i64 @thalweg_poll(i64 %a0)
  %v52 = icmp slt i64 %v51, 0
  br i1 %v52, label %b53, label %b54
b53:
  store i64 %v51, ptr %v0
  br label %b2
b55:
  br label %b54
b54:
  br label %b50
b50:
  store i64 0, ptr %v56
  %v64 = getelementptr i8, ptr %v63, i64 8
  %v65 = getelementptr i8, ptr %v63, i64 16
  %v66 = getelementptr i8, ptr %v63, i64 24
  %v67 = getelementptr i8, ptr %v63, i64 32
  %v68 = ptrtoint ptr %v63 to i64
  %v69 = icmp sgt i64 48, 0
  br label %b57
b57:
  %v59 = load i64, ptr %v56
  %v60 = icmp sge i64 %v59, 20
  br i1 %v60, label %b58, label %b61
b61:
  store ptr %v6, ptr %v63
  store i64 %v8, ptr %v64
  store double %v24, ptr %v65
  store ptr %v62, ptr %v66
  store i64 0, ptr %v67
  br i1 %v69, label %b70, label %b71
b70:
  %v72 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line42 to i64), i64 %v68, i64 %a0, i64 48, i64 7392, i64 1)
  %v73 = icmp ne i64 %v72, 0
  br i1 %v73, label %b74, label %b75, !prof !0
b74:
  store i64 %v72, ptr %v0
  br label %b2
b76:
  br label %b75
b75:
  br label %b71
b71:
  store i64 0, ptr %v77
  br label %b78
b78:
  %v80 = load i64, ptr %v77
  %v81 = icmp sge i64 %v80, 48
  br i1 %v81, label %b79, label %b82
b82:
  store i64 0, ptr %v83
  %v89 = mul i64 %v80, 400
  %v91 = getelementptr i8, ptr %v6, i64 %v89
  %v95 = mul i64 %v80, 384
  %v96 = getelementptr i8, ptr %v62, i64 %v95
  br label %b84
b84:
  %v86 = load i64, ptr %v83
  %v87 = icmp sge i64 %v86, 1
  br i1 %v87, label %b85, label %b88
b88:
  %v90 = mul i64 %v86, 256
  %v92 = getelementptr i8, ptr %v91, i64 %v90
  %v93 = getelementptr i8, ptr %v92, i64 408
  %v94 = load <32 x double>, ptr %v93, align 1
  %v97 = getelementptr i8, ptr %v96, i64 %v90
  %v98 = load <32 x double>, ptr %v97, align 1
  %v99 = fadd <32 x double> %v94, %v98
  store <32 x double> %v99, ptr %v93, align 1
  %v100 = add nsw i64 %v86, 1
  store i64 %v100, ptr %v83
  br label %b84
b85:
  store i64 32, ptr %v101
  br label %b102
b102:
  %v104 = load i64, ptr %v101
  %v105 = icmp sge i64 %v104, 48
  br i1 %v105, label %b103, label %b106
b106:
  %v107 = mul i64 %v104, 8
  %v108 = getelementptr i8, ptr %v91, i64 %v107
  %v109 = getelementptr i8, ptr %v108, i64 408
  %v110 = load <8 x double>, ptr %v109, align 1
  %v111 = getelementptr i8, ptr %v96, i64 %v107
  %v112 = load <8 x double>, ptr %v111, align 1
  %v113 = fadd <8 x double> %v110, %v112
  store <8 x double> %v113, ptr %v109, align 1
  %v114 = add nsw i64 %v104, 8
  store i64 %v114, ptr %v101
  br label %b102
b103:
  %v115 = add nsw i64 %v80, 1
  store i64 %v115, ptr %v77
  br label %b78
b79:
  %v116 = add nsw i64 %v59, 1
  store i64 %v116, ptr %v56
  br label %b57
b58:
  store i64 0, ptr %v0
  br label %b2
b117:
  br label %b2
b2:
  %v118 = load i64, ptr %v0
  ret i64 %v118
b119:
  unreachable
}
define internal i64 @task1_line42(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v15 = alloca i64
  %v22 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load double, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load ptr, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load i64, ptr %v11
  %v13 = add i64 0, %a2
  %v14 = add i64 0, %a3
  store i64 %v13, ptr %v15
  %v45 = insertelement <1 x double> poison, double %v8, i32 0
  %v46 = shufflevector <1 x double> %v45, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b16
b16:
  %v18 = load i64, ptr %v15
  %v19 = icmp sge i64 %v18, %v14
  br i1 %v19, label %b17, label %b20
b20:
  %v21 = sub i64 %v18, 0
  store i64 0, ptr %v22
  %v28 = mul i64 %v18, 400
  %v30 = getelementptr i8, ptr %v4, i64 %v28
  %v42 = mul i64 %v18, 384
  %v43 = getelementptr i8, ptr %v10, i64 %v42
  br label %b23
b23:
  %v25 = load i64, ptr %v22
  %v26 = icmp sge i64 %v25, 3
  br i1 %v26, label %b24, label %b27
b27:
  %v29 = mul i64 %v25, 128
  %v31 = getelementptr i8, ptr %v30, i64 %v29
  %v32 = getelementptr i8, ptr %v31, i64 808
  %v33 = load <16 x double>, ptr %v32, align 1
  %v34 = getelementptr i8, ptr %v31, i64 8
  %v35 = load <16 x double>, ptr %v34, align 1
  %v36 = getelementptr i8, ptr %v31, i64 416
  %v37 = load <16 x double>, ptr %v36, align 1
  %v38 = getelementptr i8, ptr %v31, i64 400
  %v39 = load <16 x double>, ptr %v38, align 1
  %v40 = getelementptr i8, ptr %v31, i64 408
  %v41 = load <16 x double>, ptr %v40, align 1
  %v44 = getelementptr i8, ptr %v43, i64 %v29
  %v47 = fadd <16 x double> %v33, %v35
  %v48 = fadd <16 x double> %v47, %v37
  %v49 = fadd <16 x double> %v48, %v39
  %v50 = fmul <16 x double> splat (double 0x4010000000000000), %v41
  %v51 = fsub <16 x double> %v49, %v50
  %v52 = fmul <16 x double> %v46, %v51
  store <16 x double> %v52, ptr %v44, align 1
  %v53 = add nsw i64 %v25, 1
  store i64 %v53, ptr %v22
  br label %b23
b24:
  %v54 = add nsw i64 %v18, 1
  store i64 %v54, ptr %v15
  br label %b16
b17:
  br label %b2
b2:
  %v55 = load i64, ptr %v0
  ret i64 %v55
b56:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
